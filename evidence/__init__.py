"""Finding passages for a claim, and weighing them into a verdict."""
