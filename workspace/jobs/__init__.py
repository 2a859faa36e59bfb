"""Background work. A job is a row, and huey only tells a worker to look at it."""
