import httpx2
import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

FOREIGN = [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Host": "other.example"}]


def request(server, method, path, **options):
    return httpx2.request(method, server.url + path, trust_env=False, **options)


@pytest.mark.parametrize("headers", FOREIGN)
@pytest.mark.parametrize("path", ["/", "/api/chats", "/api/setup"])
def test_a_foreign_host_or_origin_is_refused(keyless, path, headers):
    assert request(keyless, "GET", path, headers=headers).status_code == 403


def test_the_own_origin_is_served_and_no_other_is_invited(keyless):
    reply = request(keyless, "GET", "/api/chats", headers={"Origin": keyless.url})
    assert reply.status_code == 200
    assert "access-control-allow-origin" not in reply.headers
    assert "default-src 'none'" in reply.headers["content-security-policy"]


def test_the_socket_refuses_a_foreign_origin(keyless):
    address = keyless.url.replace("http", "ws") + "/socket"
    with pytest.raises(InvalidStatus, match="403"):
        connect(address, origin="http://other.example", proxy=None)


def test_the_emulated_aws_api_is_not_served(keyless):
    list_tables = {"X-Amz-Target": "DynamoDB_20120810.ListTables"}
    assert request(keyless, "POST", "/", headers=list_tables, json={}).status_code == 403
    assert request(keyless, "POST", "/2015-03-31/functions", json={}).status_code == 403
    assert request(keyless, "POST", "/api/x", headers=list_tables, json={}).status_code == 404
    assert "services" not in request(keyless, "GET", "/_ministack/health").text


def test_a_frame_over_32_kb_closes_the_socket_as_on_aws(keyless):
    with keyless.client.socket() as socket:
        socket.send("x" * (32 * 1024 + 1))
        with pytest.raises(ConnectionClosedError, match="1009"):
            socket.recv(10)
