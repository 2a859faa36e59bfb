"""From the files that users bring to text and rows."""
