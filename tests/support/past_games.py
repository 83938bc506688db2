"""Games to look back on: a small record whose worst move is beyond doubt, and calls to the coach."""

import json
import secrets

from tests.support.players import Player, ok, request
from tests.support.server import until


def blundered(others=(["S5", "C9"], ["S9", "C4"])):
    """Anna holds the two top trumps and bids 0, which costs exactly 10 points whoever plays on.

    `others` are the first hands of Björn and Dóra, each in the order played.
    """
    (led, last), (second, final) = others
    return {
        "format": "tia-game",
        "version": 1,
        "rules": {"preset": "tia", "hand_sizes": [2, 1]},
        "players": ["Anna", "Björn", "Dóra"],
        "rounds": [
            {
                "dealer": 0,
                "hands": [["HA", "HK"], *others],
                "turn_up": "H2",
                "bids": [0, 0, 1],
                "plays": [led, second, "HK", "HA", last, final],
            },
            {
                "dealer": 1,
                "hands": [["S3"], ["D8"], ["SJ"]],
                "turn_up": "C5",
                "bids": [0, 1, 1],
                "plays": ["SJ", "S3", "D8"],
            },
        ],
    }


def browser(server):
    """A new guest."""
    return Player(server.url, "", cookie=secrets.token_urlsafe(24))


def call(guest, method, path, body=None, **more):
    return request(method, guest.url + path, body, guest.headers, **more)


def send_file(guest, content):
    return call(guest, "POST", "/page/replays/upload", content=content)


def uploaded(guest, record):
    """The id of a record, once uploaded."""
    return ok(send_file(guest, json.dumps(record).encode()), 201)["game"]


def reviewed(guest, game, seat=0):
    """The finished review."""

    def finished():
        review = ok(call(guest, "POST", f"/page/reviews/{game}/{seat}"))
        return review["finished"] and review

    return until(finished, 240)


def retried(guest, game, seat=0, round=0, made=0):
    """The guest at a table that tries a game again."""
    made = call(guest, "POST", f"/page/replays/{game}/retry", {"seat": seat, "round": round, "made": made})
    return Player(guest.url, ok(made, 201)["table"], cookie=guest.cookie)


def hinted(player):
    """A hint for the player's turn, waiting out the compiler if need be."""
    version = player.turn()["version"]
    return ok(until(lambda: (got := player.page("hint", version=version)).status_code != 503 and got, 240))
