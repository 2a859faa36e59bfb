"""Explanations on GLUCOSE, and narrative grouping on model-labelled pairs."""
