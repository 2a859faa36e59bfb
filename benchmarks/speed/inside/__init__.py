"""What runs in a process of its own, with Django set up on the home that is being measured."""
