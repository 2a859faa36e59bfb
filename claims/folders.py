"""The places that the product writes to."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import platformdirs


def home_folder() -> Path:
    """The database, the index, uploads and keys."""
    return _folder("CLAIM_WORKSPACE_HOME", platformdirs.user_data_path("claim-workspace"))


def models_folder() -> Path:
    """Downloaded models, which homes share."""
    return _folder("CLAIM_WORKSPACE_MODELS", platformdirs.user_cache_path("claim-workspace"))


def bucket() -> tuple[str, str] | None:
    """The S3 bucket and the prefix that hold the index, uploads and keys, if the home does not."""
    if not (address := os.environ.get("CLAIM_WORKSPACE_STORAGE")):
        return None
    parts = urlsplit(address)
    if parts.scheme != "s3" or not parts.netloc:
        raise SystemExit("CLAIM_WORKSPACE_STORAGE has to be of the form s3://BUCKET/PREFIX.")
    return parts.netloc, f"{parts.path.strip('/')}/".lstrip("/")


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().resolve()
