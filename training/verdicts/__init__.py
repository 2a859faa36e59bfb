"""Fits everything between a claim and its verdict: `python -m training.verdicts`."""

import benchmarks.verdicts  # noqa: F401  It sets Django up, which every module here needs first.
