"""Every server here is the test's own, on loopback."""

import ssl
import time
import traceback
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
import trustme
from urllib3.connection import HTTPConnection

from evidence.connectors import door as door_module
from evidence.connectors.door import MAX_REDIRECTS, Door, Reply
from evidence.connectors.faults import Failure, Fault
from tests.stand_ins import KEY, Answer, StandIn, serving


@pytest.fixture
def site():
    with serving(StandIn()) as site:
        site.pages["/"] = Answer("Hello")
        yield site


@pytest.fixture
def other():
    with serving(StandIn()) as other:
        other.pages["/"] = Answer("Elsewhere")
        yield other


def fault_of(door, url, **options):
    with pytest.raises(Failure) as raised:
        door.get(url, **options)
    return raised.value.fault


def to(url):
    return Answer(status=302, headers={"Location": url})


def test_loopback_is_refused_until_its_host_is_allowed(site):
    port = site.host.split(":")[1]
    for spelling in (site.host, f"localhost:{port}", f"127.1:{port}", f"2130706433:{port}"):
        assert fault_of(Door(), f"http://{spelling}/") is Fault.PRIVATE
    assert site.requests == []
    assert (
        Door({site.host}).get(site.url).body == Door({"127.0.0.1"}).get(site.url).body == b"Hello"
    )
    assert site.requests[0].headers["User-Agent"].startswith("ClaimWorkspace")


def test_allowing_one_port_opens_no_other_even_by_a_redirect(site, other):
    site.pages["/away"] = to(other.url)
    assert fault_of(Door({site.host}), other.url) is Fault.PRIVATE
    assert fault_of(Door({site.host}), f"{site.url}/away") is Fault.PRIVATE
    assert other.requests == []


@pytest.mark.parametrize(
    ("host", "is_private"),
    [
        *((host, True) for host in ["10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.0.7"]),
        *((host, True) for host in ["100.64.0.1", "0.0.0.0", "224.0.0.1", "[::1]", "[fd00::1]"]),
        *((host, True) for host in ["[fe80::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]"]),
        ("172.32.0.1", False),
    ],
)
def test_addresses_are_classified_before_anything_is_dialled(host, is_private, monkeypatch):
    def never_dial(connection):
        would_dial.append(connection.host)
        raise OSError

    would_dial = []
    monkeypatch.setattr(HTTPConnection, "connect", never_dial)
    monkeypatch.setattr("requests_hardened.ip_filter.allowed_gai_family", lambda: 0)
    assert fault_of(Door(), f"http://{host}/") is (
        Fault.PRIVATE if is_private else Fault.UNREACHABLE
    )
    assert would_dial == ([] if is_private else [host])


@pytest.mark.parametrize(
    "url",
    [
        "",
        "words",
        "file:///notes.txt",
        "ftp://{host}/",
        "http://",
        "http://ada:pw@{host}/",
        "http://[x/",
        "http://{host}99999/",
    ],
)
def test_only_a_plain_web_address_is_taken(site, url):
    url = url.format(host=site.host)
    assert fault_of(Door({"127.0.0.1"}), url) is Fault.BAD_ADDRESS
    if "://" in url and url != "http://":
        site.pages["/away"] = to(url)
        assert fault_of(Door({"127.0.0.1"}), f"{site.url}/away") is Fault.BAD_ADDRESS
    assert set(site.paths) <= {"/away"}


def test_a_key_follows_a_redirect_only_within_its_origin(site, other):
    site.pages |= {"/a": to("/b"), "/b": to(other.url)}
    reply = Door({site.host, other.host}).get(f"{site.url}/a", headers={"X-Key": KEY})
    assert (reply.url, reply.body) == (f"{other.url}/", b"Elsewhere")
    assert [request.headers["X-Key"] for request in site.requests + other.requests] == [
        KEY,
        KEY,
        None,
    ]


def test_no_error_quotes_the_request(site):
    key = f"{KEY}\n"
    with pytest.raises(Failure) as raised:
        Door({site.host}).get(site.url, headers={"X-Key": key})
    assert KEY not in "".join(traceback.format_exception(raised.value))


def test_redirects_are_counted_and_a_blocked_source_is_never_reached(site, other):
    site.pages |= {"/loop": to("/loop"), "/away": to(other.url)}
    door = Door({site.host, other.host}, is_blocked=lambda url: url.startswith(f"{other.url}/"))
    assert fault_of(door, f"{site.url}/loop") is Fault.REDIRECTS
    assert len(site.requests) == MAX_REDIRECTS + 1
    assert fault_of(door, f"{site.url}/away") is Fault.BLOCKED
    assert other.requests == []


def test_a_proxy_in_the_environment_is_not_used(site, other, monkeypatch):
    monkeypatch.setenv("http_proxy", other.url)
    monkeypatch.setenv("no_proxy", "")
    assert Door({site.host}).get(site.url).body == b"Hello"
    assert other.requests == []


def test_the_size_limit_is_on_what_a_reply_unpacks_to(site, monkeypatch):
    monkeypatch.setattr(door_module, "MAX_BYTES", 100_000)
    site.pages |= {"/fits": Answer(b"a" * 100_000), "/packed": Answer(b"a" * 100_001)}
    reply = Door({site.host}).get(f"{site.url}/fits")
    assert int(reply.headers["Content-Length"]) < 1000 < len(reply.body)
    assert fault_of(Door({site.host}), f"{site.url}/packed") is Fault.TOO_LARGE


def endless(opening):
    def write(stream):
        stream.write(opening)
        while True:
            stream.write(b"a")
            time.sleep(0.01)

    return Answer(write)


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_reply_that_trickles_is_cut_off(site, opening):
    site.pages["/"] = endless(opening)
    assert fault_of(Door({site.host}, seconds=0.3), site.url) is Fault.TOO_SLOW


def test_a_redirects_body_is_not_read(site):
    site.pages["/moved"] = endless(b"HTTP/1.0 301 Moved\r\nLocation: /\r\n\r\n")
    assert Door({site.host}).get(f"{site.url}/moved").body == b"Hello"


def test_a_reply_that_ends_early_is_not_taken_for_the_whole(site):
    site.pages["/"] = Answer(
        lambda s: s.write(b"HTTP/1.0 200 OK\r\nContent-Length: 50\r\n\r\nIt did")
    )
    assert fault_of(Door({site.host}), site.url) is Fault.UNREACHABLE


def test_https_needs_a_trusted_certificate(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    with serving(StandIn(), context) as site:
        site.pages |= {"/": Answer("Hello"), "/slow": endless(b"HTTP/1.0 200 OK\r\n\r\n")}
        assert fault_of(Door(), site.url) is Fault.PRIVATE
        assert fault_of(Door({site.host}), site.url) is Fault.CERTIFICATE
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
        assert Door({site.host}).get(site.url).body == b"Hello"
        assert fault_of(Door({site.host}, seconds=0.5), f"{site.url}/slow") is Fault.TOO_SLOW


def test_retry_after_is_read_as_seconds_or_as_a_date():
    def wait(value):
        return Reply("", 429, {"Retry-After": value}, b"").retry_after

    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert (wait("7"), wait("soon"), Reply("", 429, {}, b"").retry_after) == (7, None, None)
    assert wait(in_an_hour) == pytest.approx(3600, abs=60)
