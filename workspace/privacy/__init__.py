"""Taking personal data out of the workspace, on the record."""
