"""Speed and memory against their targets. docs/speed.md has the method and the figures."""
