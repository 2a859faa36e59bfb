"""The one door for outbound HTTP."""

import os
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from typing import Any
from urllib.parse import urldefrag, urljoin, urlsplit

import requests
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from urllib3.exceptions import HTTPError, InvalidHeader
from urllib3.util import Retry

from evidence.connectors.faults import Failure, Fault

MAX_SECONDS = 30.0
MAX_BYTES = 20 * 2**20  # Once it is unpacked.
MAX_REDIRECTS = 5

_CONNECT_SECONDS = 10.0
_CHUNK_BYTES = 2**16
_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Reply:
    url: str  # Where the redirects ended.
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def retry_after(self) -> float | None:
        """In seconds, whether it came as seconds or as a date."""
        with suppress(KeyError, ValueError, InvalidHeader):
            return Retry().parse_retry_after(self.headers["Retry-After"])
        return None

    def require_success(self) -> None:
        if self.status != 200:
            raise Failure(Fault.REFUSED, f"HTTP {self.status}")


@dataclass(frozen=True)
class Door:
    allowed_hosts: Collection[str] = ()  # Each is "host" or "host:port", and may be private.
    is_blocked: Callable[[str], bool] = lambda url: False
    seconds: float = MAX_SECONDS

    def get(
        self,
        url: str,
        params: Mapping[str, str | int] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> Reply:
        """Every hop is checked as the first is. The headers stay behind at another origin."""
        url = web_address(url, params)
        origin = _origin(url)
        with _Visit(self.allowed_hosts, self.seconds) as visit:
            for _ in range(MAX_REDIRECTS + 1):
                if self.is_blocked(url):
                    raise Failure(Fault.BLOCKED, host_name(url))
                reply, onward = visit.hop(url, headers if _origin(url) == origin else None)
                if not onward:
                    return reply
                url = web_address(onward, base=url)
        raise Failure(Fault.REDIRECTS)


def web_address(url: str, params: Mapping[str, str | int] | None = None, base: str = "") -> str:
    """The address as it will be sent, so that what is checked is what is dialled."""
    with suppress(ValueError, requests.RequestException):
        sent = urldefrag(
            requests.Request("GET", urljoin(base, url), params=params).prepare().url or ""
        ).url
        parts = urlsplit(sent)
        if parts.scheme in _PORTS and parts.hostname and "@" not in parts.netloc and _origin(sent):
            return sent
    raise Failure(Fault.BAD_ADDRESS)


def host_name(url: str) -> str:
    """As `Door.allowed_hosts` names it: with its port, if the address gives one."""
    return urlsplit(url).netloc


def user_agent(contact: str = "") -> str:
    try:
        product = f"ClaimWorkspace/{version('claim-workspace')}"
    except PackageNotFoundError:
        product = "ClaimWorkspace"
    return " ".join(
        [product, *([f"({contact})"] if contact else []), requests.utils.default_user_agent()]
    )


def _origin(url: str) -> tuple[str, str, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname or "", parts.port or _PORTS[parts.scheme]


class _Visit(requests.Session):
    """One request and its redirects. Its sockets are cut when its time is up.

    A time-out alone would not do: it starts again with every byte that arrives.
    """

    def __init__(self, allowed_hosts: Collection[str], seconds: float) -> None:
        super().__init__()
        # A proxy would dial an address that was never checked, and .netrc would add passwords.
        self.trust_env = False
        self.verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
        self.headers["User-Agent"] = user_agent()
        self._deadline = time.monotonic() + seconds
        self._timers: list[threading.Timer] = []
        for scheme in _PORTS:
            self.mount(f"{scheme}://", _Guard(scheme, allowed_hosts, self._watch))

    def hop(self, url: str, headers: Mapping[str, str] | None) -> tuple[Reply, str | None]:
        """The reply, and where it redirects to."""
        with self._faults_named(host_name(url)):
            timeout = (min(_CONNECT_SECONDS, self._seconds_left), self._seconds_left)
            with self.get(url, headers=headers, timeout=timeout, stream=True) as response:
                onward = super().get_redirect_target(response)
                body = b"" if onward else _read(response)
            return Reply(url, response.status_code, response.headers, body), onward

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Left to itself, a session would read a redirect's body to the end, however long."""

    def close(self) -> None:
        for timer in self._timers:
            timer.cancel()
        super().close()

    @property
    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def _watch(self, connected: socket.socket) -> None:
        def cut() -> None:
            with suppress(OSError):
                socket.socket.shutdown(connected, socket.SHUT_RDWR)  # Beneath any TLS.

        self._timers.append(timer := threading.Timer(self._seconds_left, cut))
        timer.daemon = True
        timer.start()

    @contextmanager
    def _faults_named(self, host: str) -> Iterator[None]:
        """The libraries' own messages can quote the request, so they go no further."""
        fault = None
        try:
            yield
        except InvalidIPAddress:
            fault = Fault.PRIVATE
        except requests.exceptions.SSLError:
            fault = Fault.CERTIFICATE
        except (OSError, ValueError, HTTPError):
            fault = Fault.UNREACHABLE
        # Even with no error, since a reply that was cut can look like one that ended.
        if self._seconds_left <= 0:
            fault = Fault.TOO_SLOW
        if fault:
            raise Failure(fault, host) from None


class _Guard(IPFilterAdapter):
    """Resolves a host once, refuses it if it is private, and dials that very address."""

    def __init__(
        self, scheme: str, allowed_hosts: Collection[str], watch: Callable[[socket.socket], None]
    ) -> None:
        super().__init__(is_https_proto=scheme == "https")
        self._allowed_hosts, self._watch = allowed_hosts, watch

    def build_connection_pool_key_attributes(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        _, host, port = _origin(request.url)
        host = f"[{host}]" if ":" in host else host
        is_allowed = host in self._allowed_hosts or f"{host}:{port}" in self._allowed_hosts
        adapter = HTTPAdapter if is_allowed else IPFilterAdapter
        return adapter.build_connection_pool_key_attributes(self, request, *args, **kwargs)

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        watch = self._watch

        class Watched(type(pool).ConnectionCls):  # type: ignore[misc]
            def connect(self) -> None:
                super().connect()
                watch(self.sock)

        pool.ConnectionCls = Watched
        return pool


def _read(response: requests.Response) -> bytes:
    body = bytearray()
    for chunk in response.iter_content(_CHUNK_BYTES):
        body += chunk
        if len(body) > MAX_BYTES:
            raise Failure(Fault.TOO_LARGE)
    return bytes(body)
