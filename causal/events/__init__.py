"""Events in a text, and the causal links that it draws between them."""

from causal.events.finding import find_links

__all__ = ["find_links"]
