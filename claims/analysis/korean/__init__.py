"""Reads Korean: morphemes, attachment, clauses, operators and propositions."""
