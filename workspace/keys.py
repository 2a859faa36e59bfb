"""Secrets, generated into the home folder on first use."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def read_key(home: Path, name: str) -> str:
    path = home / "keys" / name
    if not path.exists():
        path.parent.mkdir(mode=0o700, exist_ok=True)
        # Linking a finished file into place lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()
