"""Events in a text, and the causal links that it draws between them."""
