"""People and their work: accounts, audit, jobs, review, pages, API and commands."""
