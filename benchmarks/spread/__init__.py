"""Measures the spread model: `python -m benchmarks.spread`."""
