"""Data adapters, baselines, scores and timings. Not installed with the product."""
