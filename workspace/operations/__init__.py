"""Keeping a desk running: health, metrics, logs, backups and moving house."""
