"""Publishers, accounts and speakers: who they are, and how far they are trusted."""
