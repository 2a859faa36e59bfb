"""The commands that fit the shipped weights. Not installed with the product."""
