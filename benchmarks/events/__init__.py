"""Scores of event causality. docs/events.md has the figures."""
