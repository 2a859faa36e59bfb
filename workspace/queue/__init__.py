"""The analysts' queue: its order, filters, tags, assignments and saved views."""
