import random
import resource
import sqlite3
import sys
import time
from contextlib import closing

import psutil
import pytest

from tests.support.crowd import Party, wait_for_moves
from tests.support.players import (
    make_table,
    next_to_move,
    ok,
    play_out,
    receive,
    refusal,
    request,
    three_people,
)
from tests.support.server import Server, until

KILLS = 4
QUICK = {"LEASE": 0.2, "TICK": 0.1}


@pytest.mark.slow
def test_after_kill_9_the_game_is_as_it_was_and_a_move_sent_again_is_known(tmp_path):
    with Server(tmp_path) as server:
        players = three_people(server)
        player, before = next_to_move(players)
        after = ok(player.move(0, before["version"], "one"))
        server.kill()
        server.start()
        assert player.state() == after == ok(player.move(0, before["version"], "one"))
        with player.socket(before["version"]) as socket:
            assert receive(socket)["event"]["type"] == "bid"
        play_out(*players)


@pytest.mark.slow
def test_no_answered_move_is_lost_to_random_kills(tmp_path, db):
    chance = random.Random(1)
    with Server(tmp_path, db, timing=QUICK) as server:
        parties = [Party([server], seed) for seed in range(4)]
        for party in parties:
            party.start()
        for _ in range(KILLS):
            wait_for_moves(parties, chance.randint(1, 30))
            time.sleep(chance.uniform(0, 0.02))
            server.kill()
            server.start()
        assert [party.finish() for party in parties] == [[]] * 4
        assert '"error"' not in server.log()


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_disk_that_takes_no_more_gives_errors_and_then_play_resumes(tmp_path):
    with Server(tmp_path, timing=QUICK) as server:
        anna = make_table(server, sizes=[5])
        ok(anna.post("/start"))
        state, process = anna.turn(), psutil.Process(server.process.pid)
        limits = process.rlimit(resource.RLIMIT_FSIZE)
        process.rlimit(resource.RLIMIT_FSIZE, (4096, limits[1]))
        for _ in range(3):
            assert refusal(anna.move(state["view"]["legal"][0], state["version"], "one")) == (
                503,
                "unavailable",
            )
        assert anna.state() == state
        assert refusal(request("GET", f"{server.url}/healthz")) == (503, "unavailable")
        process.rlimit(resource.RLIMIT_FSIZE, limits)
        ok(request("GET", f"{server.url}/healthz"))
        ok(anna.move(state["view"]["legal"][0], state["version"], "one"))
        play_out(anna)
        assert "the database is failing" in server.log()
    with closing(sqlite3.connect(server.db)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.slow
def test_a_table_that_never_started_is_cleaned_up(tmp_path):
    with Server(tmp_path, timing={"ABANDONED": 5, "CLEAN_UP": 0.2}) as server:
        playing, waiting = three_people(server)[0], make_table(server)
        until(lambda: waiting.get().status_code == 404)
        assert playing.state()["status"] == "playing"
