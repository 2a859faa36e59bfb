"""How claims spread: observations, spread graphs, risk and scenarios."""
