"""What people conclude: drafts, sign-off, publishing and second opinions."""
