"""File formats. They know nothing of the desk."""
