"""An invented desk, to show what the product does."""

COLLECTION = "example"
