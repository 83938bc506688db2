import json
import signal
import socket
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.commands import tia
from tests.support.players import make_table, ok, play_out, receive, request
from tests.support.server import SHARED_ADDRESS, Server, until
from tia.bots import choose_move
from tia.bots.warming import warm_up
from tia.records import Record
from tia.rules import TiaError
from tia.server import listening
from tia.tables.setup import Setup


def browser_noting_in(file):
    return {"BROWSER": f"""sh -c 'echo "$1" >> {file}' browser %s"""}


@pytest.mark.slow
def test_tia_opens_the_browser_and_a_second_tia_opens_the_first(tmp_path):
    (opened := tmp_path / "opened").touch()
    with Server(tmp_path, words=[], env=browser_noting_in(opened)) as server:
        until(opened.read_text)
        second = tia("--db", server.db, env=browser_noting_in(opened))
        assert (second.returncode, opened.read_text().split()) == (0, [server.url] * 2)
        refused = tia("serve", "--db", server.db)
        assert (refused.returncode, refused.stderr.count("\n"), server.url in refused.stderr) == (1, 1, True)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(30), server.log().count("\n")) == (0, 1)


def test_serve_takes_no_browser_as_tia_does(tmp_path):
    with Server(tmp_path, words=["serve", "--no-browser"]) as server:
        assert ok(request("GET", f"{server.url}/healthz")) == {"status": "ok"}


def test_a_busy_port_is_refused_if_it_was_asked_for_and_passed_over_if_not(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(TiaError, match=f"Port {port} is in use"):
            listening.listen("127.0.0.1", port)
        monkeypatch.setattr(listening, "DEFAULT_PORT", port)
        with closing(listening.listen("127.0.0.1", None)) as ours:
            assert ours.getsockname()[1] != port


def test_an_unreadable_database_is_one_message_and_nothing_is_written(tmp_path):
    (file := tmp_path / "tia.db").write_text("not a database, but long enough to look like one" * 9)
    done = tia("serve", "--port", 0, "--lang", "is", env={"TIA_DB": str(file)})
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (1, "", [file])
    assert done.stderr == f"Ekki er hægt að nota gagnagrunninn {file}: file is not a database\n"


def test_share_prints_a_link_and_a_qr_code_and_a_stop_is_graceful(tmp_path):
    with Server(tmp_path, words=["serve", "--share"]) as server:
        home = f"http://{SHARED_ADDRESS}:{server.port}"
        until(lambda: home in server.log() and "▀▄" in server.log())
        ok(request("GET", f"{home}/healthz"))
        with make_table(server).socket(after=1) as watching:
            assert server.stop() == 0
            with pytest.raises(ConnectionClosed) as closed:
                receive(watching)
    assert closed.value.rcvd.code == 1012
    logged = [json.loads(line)["message"] for line in server.log().splitlines() if line.startswith("{")]
    assert logged == ["serving", "table waiting", "stopped"]


@pytest.mark.slow
def test_a_backup_of_a_running_server_is_restored_and_the_game_goes_on(tmp_path):
    with Server(tmp_path) as first:
        anna = make_table(first)
        ok(anna.post("/start"))
        state = anna.turn()
        assert tia("backup", tmp_path / "backup", "--db", first.db).stdout.startswith("Copied 1 game to")
        assert "already running" in tia("restore", tmp_path / "backup", "--db", first.db, "--replace").stderr
    assert (
        tia("restore", "-", "--db", tmp_path / "new.db", input=(tmp_path / "backup").read_bytes()).returncode
        == 0
    )
    with Server(tmp_path, tmp_path / "new.db") as second:
        assert anna.through(second).state() == state
        play_out(anna.through(second))


@pytest.mark.slow
def test_expert_thinks_in_a_worker_that_starts_on_need_and_dies_with_the_server(tmp_path):
    warm_up()
    with Server(tmp_path, timing={"BOT_DEADLINE": 200}) as server:
        process = psutil.Process(server.process.pid)
        assert process.children() == []
        play_out(started(make_table(server)))
        assert not [part for part in process.memory_maps() if "numpy" in part.path or "llvm" in part.path]
        play_out(started(make_table(server, ["me", "strong", "strong"])))
        assert process.children() == []
        anna = make_table(server, ["me", "strong", "expert"], sizes=[4])
        ok(anna.post("/start"))
        play_out(anna)
        record, workers = Record.from_json(ok(anna.get("/record"))), process.children()
    seed = Setup(record.game.rules, secret=record.shuffle.secret).bot_seed
    for turn in filter(lambda turn: turn.seat, record.turns()):
        assert turn.move == choose_move(turn.before.view(turn.seat), record.seats[turn.seat].level, seed)
    assert workers
    until(lambda: not any(map(is_alive, workers)))


@pytest.mark.slow
def test_the_stronger_bots_are_compiled_during_a_first_game_at_the_lowest_priority(tmp_path):
    with Server(tmp_path, timing={"COMPILE_AFTER": 0}) as server:
        anna, process = make_table(server, rules={"bidding": "at-once"}), psutil.Process(server.process.pid)
        ok(anna.post("/start"))
        [compiler] = until(lambda: [child for child in process.children() if child.nice() == 19])
        play_out(anna)
        assert server.stop() == 0
    until(lambda: not is_alive(compiler))
    assert "Warning" not in server.log()
    assert "error" not in server.log()


def started(host):
    ok(host.post("/start"))
    return host


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.slow
def test_the_first_game_after_installing_does_not_wait_for_the_compiler(tmp_path):
    (cache := tmp_path / "cache").mkdir()
    with Server(tmp_path, timing={"BOT_DEADLINE": 200}, env={"NUMBA_CACHE_DIR": str(cache)}) as server:
        anna = make_table(server, ["me", "expert", "expert"], sizes=[2], rules={"bidding": "at-once"})
        ok(anna.post("/start"))
        state = anna.state_when(lambda state: state["view"]["to_move"] == [0])
        assert [seat["stand_ins"] for seat in state["seats"]] == [0, 1, 1]
        assert "a quicker bot stands in" in server.log()
