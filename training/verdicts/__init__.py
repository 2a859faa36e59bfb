"""Fits everything between a claim and its verdict: `python -m training.verdicts`."""
