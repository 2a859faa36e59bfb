"""Scoring verdicts against labelled claims. See docs/evaluation.md."""
