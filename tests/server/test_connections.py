"""A connection may take only so long, say only so much, and be one of only so many."""

import socket
import time
from contextlib import ExitStack, suppress

import pytest

from tests.support.players import make_table, ok, receive, request
from tests.support.server import Server, until

HEAD = b"POST /page/sheets/upload?rules=tia HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"
SHEET = b"A bid,A tricks,B bid,B tricks,C bid,C tricks\n1,1,1,0,0,0\n"
FEW_FILES = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("strict"), timing={"SILENCE": 1.5, "KEEP_ALIVE": 2, "TICK": 0.1}
    ) as running:
        yield running
    assert '"error"' not in running.log()


def connect(server, said=b""):
    line = socket.create_connection(("127.0.0.1", server.port), timeout=15)
    with suppress(ConnectionError):
        line.sendall(said)
    return line


def until_closed(line):
    """All that it hears."""
    heard = b""
    with line, suppress(ConnectionError):
        while more := line.recv(65536):
            heard += more
    return heard


@pytest.mark.slow
def test_a_connection_that_falls_silent_at_any_point_is_closed(server):
    beginnings = [b"", b"GET / HT", HEAD % 1000 + b"half", HEALTH + b"\r\nGET", HEAD % 10**9]
    heard = [until_closed(line)[:12] for line in [connect(server, said) for said in beginnings]]
    assert heard == [b"", b"", b"", b"HTTP/1.1 200", b"HTTP/1.1 413"]


@pytest.mark.parametrize("start", [HEALTH + b"Slow: ", HEAD % 1000], ids=["head", "body"])
def test_a_byte_now_and_then_does_not_keep_a_connection(server, start):
    with connect(server, start) as line, pytest.raises(ConnectionError):  # noqa: PT012
        for _ in range(150):
            time.sleep(0.1)
            line.sendall(b"a")


def test_an_upload_may_take_as_long_as_it_keeps_coming(server):
    body = SHEET + b"\n" * 12_000
    with connect(server, HEAD % len(body)) as line:
        for start in range(0, len(body), 500):
            time.sleep(0.1)
            line.sendall(body[start : start + 500])
        line.settimeout(60)
        assert line.recv(12) == b"HTTP/1.1 200"


def test_a_socket_outlasts_the_time_for_a_request(server):
    with (anna := make_table(server)).socket(after=1) as watching:
        until_closed(connect(server))
        ok(anna.post("/start"))
        assert receive(watching)["version"] == 2


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (b"Cookie: " + b"a" * 30_000 + b"\r\nConnection: close\r\n\r\n", b"200"),
        (b"Cookie: " + b"a" * 33_000 + b"\r\n\r\n", b"431"),
        (b"a: b\r\n" * 6_000, b"431"),
        (b"Endless: " + b"a" * 40_000, b"431"),
    ],
    ids=["large", "too large", "many", "unfinished"],
)
def test_a_head_has_32_kib(server, headers, status):
    assert until_closed(connect(server, HEALTH + headers))[9:12] == status


def test_silent_connections_give_way_before_the_files_run_out_and_do_not_hold_up_a_stop(tmp_path):
    with Server(tmp_path, first=FEW_FILES, timing={"STOPPING": 60}) as server, ExitStack() as stack:
        anna = make_table(server)
        watching = stack.enter_context(anna.socket(after=1))
        silent = []
        for number in range(200):
            silent.append(stack.enter_context(connect(server, HEAD % 1000 if number % 2 else b"")))
            if number % 20 == 0:
                assert request("GET", server.url).status_code == 200
        assert until_closed(silent[0]) == b""
        ok(anna.post("/start"))
        assert receive(watching)["version"] == 2
        assert server.stop() == 0
    assert '"error"' not in server.log()


def test_on_windows_the_loop_is_one_that_survives_a_failed_accept(tmp_path):
    """The selector loop is the same code everywhere, so it is run here under Windows's name."""
    as_windows = """
import types, tia.server.connections, tia.server.serving, asyncio, socket
tia.server.connections.sys = tia.server.serving.sys = types.SimpleNamespace(platform="win32")
accept, failures = socket.socket.accept, [OSError(64, "The specified network name is no longer available")]
def failing(listener):
    if failures:
        raise failures.pop()
    return accept(listener)
socket.socket.accept = failing
"""
    with Server(tmp_path, first=as_windows, words=["serve", "--metrics"]) as server:
        assert "tia_connections_limit 480.0" in request("GET", f"{server.url}/metrics").text
        until(lambda: "OSError" in server.log())
        with (anna := make_table(server)).socket(after=1) as watching:
            ok(anna.post("/start"))
            assert receive(watching)["version"] == 2
