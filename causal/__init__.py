"""The layer for events, narratives and spread. It reads verification only through snapshots."""
