"""How claims spread, what drives it, and what a response would change."""
