"""Working together: comments, notifications, and who has a CAU open."""
