#!/usr/bin/env python
"""The `claim-workspace` command, run from a checkout."""

from workspace.cli import main

if __name__ == "__main__":
    main()
