"""Reading English. `reader` is the way in."""
