"""Sources and documents: adding, importing and retracting."""
