"""Fetching and loading pretrained models. Heavy libraries are imported on first use."""
