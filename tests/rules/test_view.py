import json

import pytest
from hypothesis import given

from tests.support.games import after, dealt, positions
from tia.rules import TiaError, View
from tia.rules.inference import voids

BARE = {
    "rules": {"preset": "tia"},
    "players": 4,
    "seat": 1,
    "round": 8,
    "dealer": 0,
    "turn_up": "H7",
    "hand": ["SA", "D4"],
    "shown": None,
    "bids": [None, None, None, None],
    "plays": [],
    "totals": [61, 70, 48, 55],
}


def test_the_rest_of_a_view_follows_from_its_first_fields():
    full = View.from_json(BARE | {"news": 1}).to_json()
    assert full | {"rules": BARE["rules"]} == BARE | {
        "past": [],
        "phase": "bid",
        "rounds": 19,
        "hand_size": 2,
        "trump": "H",
        "to_move": [1],
        "legal": [0, 1, 2],
        "barred": {},
        "trick": [],
        "last_trick": None,
        "tricks": [0, 0, 0, 0],
        "sheet": [],
        "winners": [],
    }


def test_a_view_in_the_middle_of_a_trick():
    game = dealt("SA H3 D2", "SK D9 C2", "S4 H8 D3", turn_up="HQ")
    view = after(game, 1, 0, 0, "SA", "SK", "S4", "D2").view(1).to_json()
    assert (view["legal"], view["barred"]) == (["D9"], {"C2": "must-follow-suit"})
    assert view["trick"] == [{"seat": 0, "card": "D2"}]
    assert view["last_trick"] == {
        "plays": [{"seat": 0, "card": "SA"}, {"seat": 1, "card": "SK"}, {"seat": 2, "card": "S4"}],
        "winner": 0,
    }
    assert after(game, 1, 0).view(2).to_json()["barred"] == {"2": "bid-barred"}


@pytest.mark.slow
@given(positions())
def test_views_round_trip(game):
    for moment in (game, game.end_early()):
        for seat in (None, *range(game.players)):
            view = moment.view(seat)
            assert View.from_json(json.loads(json.dumps(view.to_json()))) == view


BIDS = {"bids": [0, 0, 0, 0]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": 9}, "players: 9 is not"),
        ({"rules": {"preset": "tai"}}, "Did you mean tia"),
        ({"seat": 4}, "seat: 4 is not"),
        ({"round": 19}, "round: 19 is not"),
        ({"hand": ["SA"]}, "must hold 2 cards, not 1"),
        ({"hand": ["SA", "H7"]}, "♥7 is dealt twice"),
        ({"hand": "SA"}, "hand: 'SA' is not a list"),
        ({"turn_up": None}, "trump is missing"),
        ({"totals": [0]}, "totals: The list must have 4 entries"),
        ({"shown": [None, None, "C2", None]}, "forehead"),
        ({"bids": [None, None, 1, None]}, "Seat 3: 1 cannot be bid"),
        ({"bids": [1, 1, 0, 0]}, "may not make the bids add up"),
        ({"plays": ["C2"]}, "Bids are made first"),
        (BIDS | {"dealer": 3, "hand": ["SA"], "plays": ["S2", "D4"]}, "Seat 2: ♦4 cannot be played"),
        (BIDS | {"hand": [], "plays": ["SA", "D2", "S3", "S4", "D4", "S5"]}, "Seat 3: ♦2 cannot be played"),
    ],
)
def test_a_malformed_or_impossible_view_is_refused(change, cause):
    with pytest.raises(TiaError, match=cause) as caught:
        View.from_json(BARE | change)
    assert caught.value.code == "bad-view"


def test_a_missing_field_is_named():
    with pytest.raises(TiaError, match="plays: This field is missing"):
        View.from_json({name: value for name, value in BARE.items() if name != "plays"})


def test_a_view_that_no_deal_fits_is_refused():
    """The whole pack is dealt, yet both opponents claim to be out of spades."""
    view = BARE | {"rules": {"pack": "short", "hand_sizes": [8]}, "players": 3, "round": 0, "turn_up": None}
    hand = ["HA", "HK", "HQ", "DA", "DK", "CA", "CK"]
    view |= {"hand": hand, "bids": [0, 0, 0], "totals": [0, 0, 0], "plays": ["SA", "H9", "D9"]}
    with pytest.raises(TiaError, match="No deal"):
        View.from_json(view)


def test_voids_follow_from_the_house_rules_too():
    game = after(dealt("S9 S8", "C2 D3", "S2 HA", turn_up="H5", must_trump=True), 0, 0, 0, "S9", "C2")
    assert voids(game.view(2)) == (set(), {"S", "H"}, set())
    game = after(dealt("H9 H8", "C2 D3", "S2 HA", turn_up="H5", break_trump=True), 0, 0, 0, "H9")
    assert voids(game.view(2))[0] == {"S", "D", "C"}


def test_games_and_views_print_readably():
    game = after(dealt("SA HT", "SK D9", "C4 H8", turn_up="HQ"), 1, 0, 2, "SA")
    assert str(game).splitlines() == [
        "Round 1 of 1, trump ♥Q, dealer 2: play",
        "  seat 0: bid 1, took 0, total 0  ♥10",
        "> seat 1: bid 0, took 0, total 0  ♠K ♦9",
        "  seat 2: bid 2, took 0, total 0  ♥8 ♣4",
        "Trick: ♠A",
    ]
    assert str(game.view(1)) == str(game).replace("  ♥10", "").replace("  ♥8 ♣4", "")
    assert repr(game) == "<Game tia, round 1 of 1, play, totals [0, 0, 0]>"
