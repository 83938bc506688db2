from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from tests.support.crowd import Party, wait_for_moves
from tests.support.players import (
    make_table,
    next_to_move,
    ok,
    play_out,
    receive,
    receive_until,
    refusal,
    request,
    three_people,
)
from tests.support.server import Server, until
from tia.bots.warming import warm_up
from tia.rules import TiaError
from tia.store.backup import back_up, restore
from tia.store.location import Location

pytestmark = [pytest.mark.postgres, pytest.mark.slow]

QUICK = {"LEASE": 0.3, "TICK": 0.1, "AWAY": 3, "SHORTEST_TIMER": 1, "SHOW_DEAL": 0}


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """They start together, on an empty database."""
    folder, db = tmp_path_factory.mktemp("two"), postgres.new_database()
    both = [Server(folder, db, timing=QUICK).launch() for _ in range(2)]
    with ExitStack() as stack:
        for server in both:
            stack.callback(server.kill)
        yield [server.wait() for server in both]
    assert not [server for server in both if "not-for-logs" in server.log() or '"at"' in server.log()]


def test_racing_moves_have_one_winner(servers):
    players = three_people(servers[0], sizes=[6])
    with ThreadPoolExecutor(2) as pool:
        while players[0].state()["status"] != "over":
            player, state = next_to_move(players)
            moves, version = (state["view"]["legal"] * 2)[:2], state["version"]
            racers = [player.through(server) for server in servers]
            answers = list(
                pool.map(lambda racer, move, at: racer.move(move, at), racers, moves, [version] * 2)
            )
            assert sorted(answer.status_code for answer in answers) == [200, 409]
            assert racers[0].state()["view"] == racers[1].state()["view"]


def test_every_answer_reflects_what_the_other_server_answered(servers):
    first, second = servers
    anna = make_table(first, ["me", "open", "open"], id="x")
    assert make_table(second, ["me", "open", "open"], id="x") == anna.through(second)
    players = [anna, anna.through(second).join("Björn").through(first), anna.join("Dóra").through(second)]
    assert refusal(players[2].move(0, 3)) == (422, "wrong-phase")
    version = ok(anna.post("/start"))["version"]
    while (state := anna.through(servers[version % 2]).state())["status"] != "over":
        assert state["version"] == version
        mover = players[state["view"]["to_move"][0]]
        move = mover.through(servers[version % 2]).state()["view"]["legal"][0]
        version = ok(mover.through(servers[1 - version % 2]).move(move, version))["version"]


def test_a_move_on_one_reaches_a_socket_on_the_other_and_each_bot_moves_once(servers):
    anna = make_table(servers[0], ["me", "easy", "medium"], sizes=[3, 2])
    with anna.through(servers[1]).socket(after=1) as socket:
        ok(anna.post("/start"))
        play_out(anna)
        states = receive_until(socket, lambda state: state["status"] == "over")
    assert [state["version"] for state in states] == list(range(2, 2 + len(states)))
    assert sum(state["event"]["type"] in ("bid", "play") for state in states) == 3 * (4 + 3)


def test_a_store_is_backed_up_under_its_servers_but_not_restored(servers, tmp_path):
    make_table(servers[0])
    location = Location.parse(servers[0].db)
    assert back_up(location, tmp_path / "backup") > 0
    with (tmp_path / "backup").open("rb") as backup, pytest.raises(TiaError, match="Stop the servers"):
        restore(backup, "backup", location, replace=True)


def test_a_game_in_a_browser_ends_with_all_that_is_filed_at_its_end(servers):
    anna = make_table(servers[0], ["me", "open", "easy"], sizes=[1])
    björn = anna.through(servers[1]).browser()
    ok(björn.post("/seats", name="Björn"), 201)
    ok(anna.post("/start"))
    play_out(anna, björn)
    assert not [server for server in servers if "was left out" in server.log()]


def test_presence_and_reactions_cross_over(servers):
    anna, björn, _ = three_people(servers[0])
    with anna.socket(extras=True) as socket, björn.through(servers[1]).socket():
        björn.through(servers[1]).page("react", phrase="hello")
        assert receive_until(socket, lambda message: message.get("type") == "reaction")[-1]["seat"] == 1
        receive_until(socket, lambda message: message.get("away") == [2])


def test_the_other_server_takes_over_a_timer_and_the_bots_turn_after_it(servers):
    first, second = servers
    anna = make_table(first, ["me", "open", "open"], timer=2)
    players = [anna, anna.join("Björn"), anna.join("Dóra")]
    with ExitStack() as stack:
        socket, *_ = (stack.enter_context(player.through(second).socket(3)) for player in players)
        ok(anna.post("/start"))
        first.kill()
        stack.callback(first.start)
        states = receive_until(socket, lambda state: state["event"]["type"] == "bid")
    assert states[-1]["event"]["covered"]


def test_the_other_server_takes_over_a_bots_turn(servers, tmp_path):
    warm_up()
    # This server's expert has no worker ready, so it is still thinking when it is killed.
    with Server(tmp_path, servers[0].db, timing=QUICK | {"LEASE": 1, "BOT_DEADLINE": 600}) as doomed:
        anna = make_table(doomed, ["me", "expert", "expert"], sizes=[2], rules={"bidding": "at-once"})
        version = ok(anna.post("/start"))["version"]
    with anna.through(servers[1]).socket(version) as socket:
        assert [receive(socket)["event"]["seat"] for _ in range(2)] == [1, 2]


def test_killing_either_server_loses_nothing(servers):
    parties = [Party(servers, seed) for seed in range(3)]
    for party in parties:
        party.start()
    for server in servers:
        wait_for_moves(parties, 15)
        server.kill()
        wait_for_moves(parties, 15)
        server.start()
    assert [party.finish() for party in parties] == [[]] * 3


def test_a_crash_of_postgresql_gives_errors_while_it_lasts_and_play_resumes(servers, postgres):
    players = three_people(servers[0])
    player, state = next_to_move(players)
    parties = [Party(servers, seed) for seed in range(3)]
    for party in parties:
        party.start()
    wait_for_moves(parties, 15)
    with player.through(servers[1]).socket(state["version"]) as socket:
        postgres.crash()
        try:
            for answer in (
                player.move(0, state["version"], "one"),
                player.get(),
                request("GET", f"{player.url}/healthz"),
            ):
                assert refusal(answer) == (503, "unavailable")
        finally:
            postgres.start()
        until(lambda: player.move(0, state["version"], "one").status_code == 200)
        assert receive(socket)["event"]["bid"] == 0
    wait_for_moves(parties, 15)
    assert [party.finish() for party in parties] == [[]] * 3


def test_a_commit_that_postgresql_refuses_for_want_of_space_is_no_success(servers):
    player, state = next_to_move(three_people(servers[0]))
    with psycopg.connect(servers[0].db, autocommit=True) as database:
        database.execute("""
            CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE CONSTRAINT TRIGGER full_disk AFTER INSERT ON events INITIALLY DEFERRED
            FOR EACH ROW EXECUTE FUNCTION full_disk()""")
        try:
            assert refusal(player.move(0, state["version"], "one")) == (503, "unavailable")
            assert player.state()["version"] == state["version"]
            assert refusal(request("GET", f"{player.url}/healthz")) == (503, "unavailable")
        finally:
            database.execute("DROP FUNCTION full_disk CASCADE")
    assert ok(player.move(0, state["version"], "one"))["version"] == state["version"] + 1
