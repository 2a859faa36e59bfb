"""Evidence from outside: which services are on, and what they were asked."""
