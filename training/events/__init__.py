"""Fits the weights in `causal/events/weights`."""
