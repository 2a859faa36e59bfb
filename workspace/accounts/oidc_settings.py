"""Reading the CLAIM_WORKSPACE_OIDC_* variables. Settings import this, so it uses no models."""

import os
from typing import Any
from urllib.parse import urlsplit

_PREFIX = "CLAIM_WORKSPACE_OIDC_"
_REQUIRED = ("ISSUER", "CLIENT_ID", "CLIENT_SECRET")
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


def oidc_apps() -> list[dict[str, Any]]:
    """The provider as allauth takes it, if there is one."""
    missing = [_PREFIX + name for name in _REQUIRED if not _variable(name)]
    if len(missing) == len(_REQUIRED):
        return []
    if missing:
        raise SystemExit(f"Single sign-on is half set up. Also set {' and '.join(missing)}.")
    issuer = _variable("ISSUER").rstrip("/")
    app = {
        "provider_id": "oidc",
        "name": _variable("NAME"),
        "client_id": _variable("CLIENT_ID"),
        "secret": _variable("CLIENT_SECRET"),
        "settings": {"server_url": issuer, "oauth_pkce_enabled": True},
    }
    return [app]


def oidc_origins() -> list[str]:
    """Where the sign-in form may lead. A browser holds each redirect to `form-action` too."""
    return [_origin(url) for name in ("ISSUER", "ORIGINS") for url in _variable(name).split()]


def _variable(name: str) -> str:
    return os.environ.get(_PREFIX + name, "").strip()


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    # TLS is all that vouches for the provider's answers.
    schemes = ("https", "http") if parts.hostname in _LOOPBACK else ("https",)
    if not parts.hostname or parts.scheme not in schemes:
        raise SystemExit(f"“{url}” is not an https:// address. Correct it in {_PREFIX}*.")
    return f"{parts.scheme}://{parts.netloc}"
