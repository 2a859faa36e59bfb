"""CAUs in front of people: checking, correcting and deciding."""
