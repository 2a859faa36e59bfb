"""How well, and how fast, the shipped analysis reads."""
