"""People who keep playing through any failure, and remember each move that they were told was made."""

import random
import secrets
import threading
import time
from dataclasses import replace

import httpx

from tests.support.players import make_table, ok
from tests.support.server import until
from tia.records import Record


class Party(threading.Thread):
    """Two people and two bots, who play game after game through any of `servers`."""

    def __init__(self, servers, seed, patience=120):
        super().__init__(daemon=True)
        self.answered = []
        self._servers = servers
        self._patience = patience
        self._chance = random.Random(seed)
        self._stopping = threading.Event()
        self._hosts = []
        self._failure = None

    def run(self):
        try:
            while not self._stopping.is_set():
                self._play_a_game()
        except BaseException as failure:
            self._failure = failure

    def finish(self):
        """Play the game out, and give the answered moves that its records do not hold exactly once."""
        self._stopping.set()
        self.join(2 * self._patience)
        assert not self.is_alive(), "a game is stuck"
        if self._failure:
            raise self._failure
        stored = {
            (host.table, turn.round, turn.turn, turn.seat, turn.move)
            for host in self._hosts
            for turn in Record.from_json(self._insist(host, lambda host: ok(host.get("/record")))).turns()
        }
        places = [move[:3] for move in self.answered]
        assert len(set(places)) == len(places), "a turn was played twice"
        return [move for move in self.answered if move not in stored]

    def _play_a_game(self):
        seats, id = ["me", "easy", "open", "medium"], secrets.token_hex(8)
        anna = self._insist(None, lambda server: make_table(server, seats, [4, 2, 1], id=id))
        björn = self._insist(anna, lambda anna: anna.join("Björn", id=id))
        self._insist(anna, lambda anna: ok(anna.post("/start")))
        self._hosts.append(anna)
        while True:
            for player in (anna, björn):
                state = self._insist(player, lambda player: player.state())
                if state["status"] == "over":
                    return
                if state["view"]["legal"]:
                    self._move(player, state)
            time.sleep(0.005)

    def _move(self, player, state):
        view, id = state["view"], secrets.token_hex(8)
        move = self._chance.choice(view["legal"])
        self._insist(player, lambda player: ok(player.move(move, state["version"], id)))
        turn = 4 - view["bids"].count(None) + len(view["plays"])
        self.answered.append((player.table, view["round"], turn, view["seat"], move))

    def _insist(self, player, ask):
        """Send the same request until some server answers it. Any refusal but `unavailable` is a failure."""

        def attempt():
            server = self._chance.choice(self._servers)
            try:
                return ask(replace(player, url=server.url) if player else server)
            except httpx.TransportError:
                return None
            except AssertionError as refused:
                if not str(refused).startswith("503"):
                    raise

        return until(attempt, self._patience)


def wait_for_moves(parties, more, patience=60):
    goal = sum(len(party.answered) for party in parties) + more
    until(lambda: sum(len(party.answered) for party in parties) >= goal, patience)
