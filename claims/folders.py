"""The two folders that the product writes to."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """The database, the index, uploads and keys."""
    return _folder("CLAIM_WORKSPACE_HOME", platformdirs.user_data_path("claim-workspace"))


def models_folder() -> Path:
    """Downloaded models, which homes share."""
    return _folder("CLAIM_WORKSPACE_MODELS", platformdirs.user_cache_path("claim-workspace"))


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().resolve()
