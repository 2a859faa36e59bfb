"""How the desk and the machine are doing."""
