"""Rewriting a sentence as statements that stand alone."""
