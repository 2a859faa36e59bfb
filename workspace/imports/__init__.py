"""Files that people bring: previewing them, and importing them as jobs."""
