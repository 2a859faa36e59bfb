"""Web addresses, compared as people mean them."""

import hashlib
import re
from contextlib import suppress
from urllib.parse import parse_qsl, unquote, urlsplit

# Added by whoever shared the link, and no part of the page's own address.
_TRACKING = ("utm_", "fbclid", "gclid", "igshid")
_KEEP_BYTES = "surrogateescape"  # Older Korean sites spell their addresses in EUC-KR.
_OWN_PORT = re.compile(r":(?!80$|443$)(\d+)$")
_MOBILE = re.compile(r"(?<![^.])(m|mobile)\.(?=.+\.)")


def host_of(url: str) -> str:
    """In lower case and without "www". Blank if the address names none."""
    with suppress(ValueError):
        return (urlsplit(url).hostname or "").rstrip(".").removeprefix("www.")
    return ""


def page_key(url: str) -> str:
    """The same for every spelling of one page's address, and short enough to index."""
    if not (host := host_of(url)):
        return ""
    parts = urlsplit(url)
    host = _MOBILE.sub("", host)
    query = parse_qsl(parts.query, keep_blank_values=True, errors=_KEEP_BYTES)
    own = sorted(pair for pair in query if not pair[0].startswith(_TRACKING))
    port = _OWN_PORT.findall(parts.netloc)
    path = unquote(parts.path, errors=_KEEP_BYTES).rstrip("/")
    return hashlib.sha256(ascii((host, port, path, own)).encode()).hexdigest()
