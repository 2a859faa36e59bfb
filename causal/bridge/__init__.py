"""The only path from verification into the causal side."""
