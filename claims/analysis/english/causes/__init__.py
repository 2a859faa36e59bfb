"""Causal connectives, and the clauses and noun phrases that they join."""
