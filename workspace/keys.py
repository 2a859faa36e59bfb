"""Secrets, generated on first use. They are kept in the home, or in the bucket if there is one."""

import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from claims.folders import bucket, home_folder


def read_key(name: str) -> str:
    """Processes that start together agree on one key, since only the first is ever stored."""
    fresh = secrets.token_urlsafe(48)
    return (_from_bucket if bucket() else _from_home)(name, fresh).strip()


def replace_key(name: str, key: str) -> None:
    if bucket():
        _s3().put_object(**_object(name), Body=key.encode())
    else:
        _path(name).unlink(missing_ok=True)
        _from_home(name, key)


def _from_home(name: str, fresh: str) -> str:
    path = _path(name)
    if not path.exists():
        path.parent.mkdir(mode=0o700, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(fresh)
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text()


def _from_bucket(name: str, fresh: str) -> str:
    from botocore.exceptions import BotoCoreError, ClientError

    try:
        with suppress(_s3().exceptions.NoSuchKey):
            return _download(name)
        with suppress(ClientError):  # Another process was first. Any other cause shows below.
            _s3().put_object(**_object(name), Body=fresh.encode(), IfNoneMatch="*")
        return _download(name)
    except (BotoCoreError, ClientError) as error:
        raise SystemExit(
            f"The bucket cannot be used: {error}. "
            "Check CLAIM_WORKSPACE_STORAGE and the AWS_ variables."
        ) from error


def _download(name: str) -> str:
    return str(_s3().get_object(**_object(name))["Body"].read().decode())


def _path(name: str) -> Path:
    return home_folder() / "keys" / name


def _object(name: str) -> dict[str, str]:
    place = bucket()
    assert place is not None
    return {"Bucket": place[0], "Key": f"{place[1]}keys/{name}"}


@cache
def _s3() -> Any:
    import boto3

    return boto3.client("s3")
