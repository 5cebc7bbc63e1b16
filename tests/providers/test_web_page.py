"""Private addresses are given only to the pure checks. Connections go to this test's own server."""

import gzip
import socket
import ssl
import tracemalloc
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from hypothesis import given
from hypothesis import strategies as st

from finsense.deadline import within
from finsense.errors import UserFacingError
from finsense.providers import public_address, web_page
from finsense.providers.public_address import NotPublicError, is_public, parsed
from finsense.providers.web_page import fetch
from tests.replay.server import Replay, Reply

PAGE = Reply(200, "<p>Hello</p>", "text/html; charset=UTF-8")


@pytest.mark.parametrize(
    "ip",
    [
        "127.0.0.1",
        "0.0.0.0",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.169.254",
        "100.64.0.1",
        "224.0.0.1",
        "255.255.255.255",
        "::",
        "::1",
        "fe80::1",
        "fec0::1",
        "fd00:ec2::254",
        "ff0e::1",
    ],
)
def test_private_addresses_are_not_public(ip):
    assert not is_public(ip)


def test_public_addresses_are():
    assert is_public("93.184.216.34")
    assert is_public("2606:2800:220:1::1")


@given(st.ip_addresses(network="10.0.0.0/8") | st.ip_addresses(network="169.254.0.0/16"))
def test_no_ipv6_wrapping_makes_a_private_address_public(ip: IPv4Address):
    halves = f"{int(ip) >> 16:x}:{int(ip) & 0xFFFF:x}"
    wrapped = [f"::ffff:{ip}", f"::{ip}", f"64:ff9b::{ip}", f"2002:{halves}::"]
    assert not any(map(is_public, wrapped))


@pytest.mark.parametrize(
    "url",
    [
        "file:///etc/hosts",
        "ftp://site.example/",
        "site.example",
        "http://ada:secret@site.example/",
        "http://site.example:port/",
        "http://LOCALHOST./",
        "http://intranet/",
        "http://2130706433/",
        "http://wiki.corp.internal/",
        "http://site.example/%2e%2e/other.example/",
    ],
)
def test_only_plain_web_addresses_parse(url):
    with pytest.raises(UserFacingError):
        parsed(url)


@pytest.fixture
def site(tmp_path, looked_up):
    with Replay(tmp_path) as server:
        server.reply_with(PAGE)
        server.home = f"http://site.example:{server.server_port}"
        yield server


@pytest.fixture
def looked_up(monkeypatch):
    """Every name resolves to loopback, with no DNS. These are the names asked for."""
    names, resolve = [], socket.getaddrinfo

    def to_loopback(host, *args, **kwargs):
        names.append(host)
        return resolve("127.0.0.1", *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", to_loopback)
    return names


@pytest.fixture
def trusted(monkeypatch):
    monkeypatch.setattr(public_address, "is_public", lambda _: True)


def redirect(to):
    return Reply(302, headers={"Location": to})


@pytest.mark.parametrize("through_gateway", [False, True])
def test_a_name_that_resolves_to_loopback_is_never_opened(site, monkeypatch, through_gateway):
    if through_gateway:
        monkeypatch.setenv("FINSENSE_DATA_PROXY", site.url)
    for url in (site.home, site.url):
        with pytest.raises(NotPublicError):
            fetch(url)
    assert not site.requests


def test_it_connects_to_the_address_that_it_checked(site, trusted, looked_up):
    page = fetch(f"{site.home}/a#part")
    assert (page.body, page.media_type) == (b"<p>Hello</p>", "text/html")
    assert looked_up == ["site.example", "127.0.0.1"]
    assert site.requests[0].headers["host"] == f"site.example:{site.server_port}"


def test_every_redirect_is_checked_again(site, monkeypatch):
    verdicts = iter([True, True, False])
    monkeypatch.setattr(public_address, "is_public", lambda _: next(verdicts))
    site.reply_with(redirect("/second"), "first")
    site.reply_with(redirect(f"{site.url}/third"), "second")
    with pytest.raises(NotPublicError):
        fetch(f"{site.home}/first")
    assert [request.host for request in site.requests] == ["first", "second"]


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (redirect("/again"), "redirects more than 5"),
        (redirect("ftp://site.example/"), "Only http"),
        (Reply(404), "no such page"),
        (Reply(403), "refused"),
        (Reply(503), "just now"),
        (Reply(200, "junk", headers={"Content-Encoding": "gzip"}), "broke off"),
        (Reply(200, headers={"Content-Length": str(10**9)}), "limit of 25 MB"),
    ],
)
def test_failures_name_their_cause(site, trusted, reply, said):
    site.reply_with(reply)
    with pytest.raises(UserFacingError, match=said):
        fetch(site.home)


def test_a_small_download_that_unpacks_to_a_large_one_is_stopped(site, trusted, monkeypatch):
    monkeypatch.setattr(web_page, "MOST_MEGABYTES", 1)
    bomb = gzip.compress(bytes(20_000_000))
    site.reply_with(Reply(200, bomb, headers={"Content-Encoding": "gzip"}))
    tracemalloc.start()
    try:
        with pytest.raises(UserFacingError, match="limit of 1 MB"):
            fetch(site.home)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_a_page_that_never_finishes_meets_the_deadline(site, trusted):
    site.reply_with(Reply(200, "part", headers={"Content-Length": "1000"}))
    with pytest.raises(TimeoutError):
        within(0.2, lambda: fetch(site.home))


def test_the_certificate_must_be_for_the_name(tmp_path, trusted, looked_up, monkeypatch):
    pem = tmp_path / "site.pem"
    pem.write_bytes(self_signed("site.example"))
    monkeypatch.setattr(web_page.certifi, "where", lambda: str(pem))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    server = Replay(tmp_path)
    server.socket = tls.wrap_socket(server.socket, server_side=True)
    with server:
        server.reply_with(PAGE)
        assert fetch(f"https://site.example:{server.server_port}/").body == b"<p>Hello</p>"
        with pytest.raises(UserFacingError, match="no valid secure connection"):
            fetch(f"https://other.example:{server.server_port}/")


def self_signed(host):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string(f"CN={host}"), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    return key.private_bytes(pem, pkcs8, serialization.NoEncryption()) + certificate.public_bytes(
        pem
    )
