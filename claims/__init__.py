"""Sources, documents, the model runtime, and the reading of text into CAUs."""
