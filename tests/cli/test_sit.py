import json
import shlex
import subprocess
import sys

import pytest

from tests.support.commands import TIA, tia
from tests.support.players import make_table, ok
from tests.support.server import Server, until

pytestmark = pytest.mark.slow

ENGINE = """
import json, sys
with open("views.jsonl", "w") as seen:
    for line in sys.stdin:
        view = json.loads(line)
        print(line, end="", file=seen, flush=True)
        move = view["legal"][0]
        {fault}
        print(json.dumps({{"move": move}}), flush=True)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sit")) as server:
        yield server


@pytest.fixture
def sit(server, tmp_path):
    """Seats an engine at a new table, and gives the host and the command's process."""
    processes = []

    def sit(*words, fault="pass"):
        (tmp_path / "mine.py").write_text(ENGINE.format(fault=fault))
        host = make_table(server, ("me", "open", "medium"), sizes=(2, 1, 2))
        words = words or ["cmd:" + shlex.join([sys.executable, "mine.py"])]
        command = [*TIA, "sit", f"{server.url}/t/{host.table}", *words, "--lang", "en"]
        pipe = subprocess.PIPE
        processes.append(subprocess.Popen(command, cwd=tmp_path, stdout=pipe, stderr=pipe, text=True))
        until(lambda: host.state()["seats"][1]["name"])
        return host, processes[-1]

    yield sit
    for process in processes:
        process.kill()
        process.communicate()


def play_to_the_end(host):
    ok(host.post("/start"))
    while (state := host.turn())["status"] != "over":
        host.move_from(state)
    return state


def test_an_engine_plays_a_game_as_a_bot_and_is_told_the_past(sit, tmp_path):
    host, process = sit()
    state = play_to_the_end(host)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, "")
    seat = state["seats"][1]
    assert (seat["name"], seat["kind"], seat["level"], seat["covered"]) == ("mine", "bot", None, None)
    assert f"{state['view']['totals'][1]:>5}  mine" in out
    views = list(map(json.loads, (tmp_path / "views.jsonl").read_text().splitlines()))
    assert [len(view["past"]) for view in views] == [0, 0, 0, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("fault", ["sys.exit(3)", "move = 99"])
def test_an_engine_that_fails_is_named_and_a_bot_covers(sit, fault):
    host, process = sit(fault=f"if view['round']: {fault}")
    state = play_to_the_end(host)
    assert "mine.py" in process.communicate(timeout=60)[1]
    assert process.returncode == 1
    assert (state["seats"][1]["covered"], len(state["view"]["sheet"])) == ("left", 3)


def test_a_level_sits_under_a_name_and_plays_on_after_a_restart(sit, server):
    host, process = sit("easy", "--name", "Þór")
    server.kill()
    server.start()
    assert play_to_the_end(host)["seats"][1]["name"] == "Þór"
    assert process.wait(60) == 0


def test_an_interrupted_bot_frees_its_seat(sit):
    host, process = sit("easy")
    until(process.stdout.readline)
    process.terminate()
    assert process.wait(60) == 130
    assert host.state()["seats"][1]["kind"] == "open"


def test_what_keeps_it_from_sitting_is_named(server):
    full = make_table(server)
    for link, cause in [
        ("table", "not a table's link"),
        (f"{server.url}/t/{full.table}", "Every seat at this table is taken"),
        (f"http://127.0.0.1:1/t/{full.table}", "No Tía server answers at http://127.0.0.1:1"),
    ]:
        done = tia("sit", link, "easy", "--lang", "en")
        assert done.returncode == 1
        assert cause in done.stderr
