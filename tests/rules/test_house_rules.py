import pytest

from tests.support.games import after, dealt, played_out
from tia.rules import Game, Rules, TiaError

DOWN_UP = (10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)


@pytest.mark.parametrize(
    ("shape", "largest", "players", "sizes"),
    [
        ("down-up", 3, 4, (3, 2, 1, 2, 3)),
        ("up-down", 3, 4, (1, 2, 3, 2, 1)),
        ("down", 3, 4, (3, 2, 1)),
        ("up", 3, 4, (1, 2, 3)),
        ("short", 10, 4, (10, 8, 6, 4, 2, 4, 6, 8, 10)),
        ("short", 10, 7, (7, 5, 3, 1, 3, 5, 7)),
        ("level", 5, 3, (5, 5, 5)),
        ("level", 20, 3, (17, 17, 17)),
        ("level", 13, 5, (10, 10, 10, 10, 10)),
        ("down-up", 1, 4, (1,)),
    ],
)
def test_a_shape_becomes_a_list_that_fits_the_pack(shape, largest, players, sizes):
    assert Game.new({"hand_sizes": {"shape": shape, "largest": largest}}, players).rules.hand_sizes == sizes


@pytest.mark.parametrize(
    ("rules", "players", "cause"),
    [
        ({"hand_sizes": [1, 14]}, 4, "Round 2 deals 14 cards each, but the pack holds 13 each for 4 players"),
        ({"hand_sizes": [8]}, 7, "holds 7 each"),
        ({"hand_sizes": [9], "pack": "short"}, 3, "holds 8 each"),
        ("romanian", 7, "three to six players"),
    ],
)
def test_rules_that_do_not_fit_the_pack_are_refused_before_the_game(rules, players, cause):
    with pytest.raises(TiaError, match=cause) as caught:
        Game.new(rules, players)
    assert caught.value.code == "bad-rules"


@pytest.mark.parametrize(("players", "lowest"), [(3, 9), (4, 7), (5, 5), (6, 3)])
def test_the_short_pack_keeps_the_top_eight_cards_a_player(players, lowest):
    deal = Game.new({"pack": "short"}, players, seed=1).rounds[0].deal
    ranks = sorted(card.rank for hand in deal.hands for card in hand)
    assert ranks == sorted(list(range(lowest, 15)) * 4)


def test_a_list_of_trumps_repeats_and_no_card_is_turned():
    game = played_out(Game.new({"trump": ["H", "none"], "hand_sizes": [1, 1, 1]}, seed=1))
    assert [(r.board.trump, r.deal.turn_up) for r in game.rounds] == [("H", None), (None, None), ("H", None)]


def test_with_no_card_left_over_there_is_no_trump():
    view = Game.new({"hand_sizes": [13]}, 4, seed=1).view(0)
    assert (view.trump, view.turn_up) == (None, None)
    assert Game.new({"hand_sizes": [17]}, 3, seed=1).view(0).trump is not None


def test_with_no_trump_the_suit_led_wins():
    assert after(dealt("S2", "HA", "DA", trump="none"), 0, 0, 0, "S2", "HA", "DA").sheet[0].tricks == (
        1,
        0,
        0,
    )


@pytest.mark.parametrize(
    ("hook_from", "legal"), [(1, (0, 1)), (2, (0, 1)), (3, (0, 1, 2)), (None, (0, 1, 2))]
)
def test_the_hook_applies_from_a_hand_size(hook_from, legal):
    assert after(Game.new({"hand_sizes": [2], "hook_from": hook_from}, 3), 0, 0).legal_moves() == legal


def test_bids_at_once_stay_hidden_until_all_are_in_and_none_is_barred():
    game = dealt("SA", "S2", "S3", turn_up="H2", bidding="at-once")
    assert game.to_move == (0, 1, 2)
    game = game.play(1, seat=2).play(0, seat=0)
    assert [game.view(seat).bids for seat in (0, 1, 2, None)] == [
        (0, None, None),
        (None, None, None),
        (None, None, 1),
        (None, None, None),
    ]
    with pytest.raises(TiaError) as caught:
        game.play(1, seat=0)
    assert caught.value.code == "not-your-turn"
    assert game.legal_moves(1) == (0, 1)
    assert game.play(0, seat=1).view(None).bids == (0, 0, 1)


@pytest.mark.parametrize(
    ("first_lead", "bids", "leader"),
    [
        ("left-of-dealer", (0, 1, 1), 2),
        ("dealer", (0, 1, 1), 1),
        ("highest-bid", (0, 1, 1), 0),
        ("highest-bid", (1, 1, 1), 2),
        ("highest-bid", (0, 0, 0), 2),
    ],
)
def test_who_leads_first_does_not_change_who_bids_first(first_lead, bids, leader):
    game = dealt("SA", "S2", "S3", turn_up="H2", dealer=1, first_lead=first_lead)
    assert game.to_move == (2,)
    assert after(game, *bids).to_move == (leader,)


def test_must_trump_binds_only_a_player_who_cannot_follow_and_holds_one():
    game = after(dealt("S9 S8", "H2 D3", "S2 HA", "C2 D2", turn_up="H5", must_trump=True), 0, 0, 0, 0, "S9")
    assert (game.legal_moves(), game.view(1).barred) == (("H2",), {"D3": "must-trump"})
    assert after(game, "H2").legal_moves() == ("S2",)
    assert after(game, "H2", "S2").legal_moves() == ("D2", "C2")


def test_trump_may_not_be_led_until_it_is_broken():
    game = after(dealt("SA SK HA", "S2 H2 D2", "S3 S4 D3", turn_up="H5", break_trump=True), 0, 0, 0)
    assert game.view(0).barred == {"HA": "trump-not-broken"}
    game = after(game, "SA", "S2", "S3")
    assert game.legal_moves() == ("SK",)
    game = after(dealt("SA D4 D5", "H3 H2 D2", "S3 S4 D3", turn_up="H5", break_trump=True), 0, 0, 0)
    assert after(game, "SA", "H2", "S3").legal_moves() == ("H3", "D2")


def test_a_hand_of_nothing_but_trump_may_lead_it():
    game = after(dealt("HA HK", "S2 H2", "S3 S4", turn_up="H5", break_trump=True), 0, 0, 0)
    assert game.legal_moves() == ("HA", "HK")


def test_in_a_forehead_round_each_bids_seeing_every_card_but_their_own():
    game = dealt("SA", "S2", "S3", turn_up="H2", forehead=True)
    assert (game.view(1).hand, game.view(1).shown) == ((), ("SA", None, "S3"))
    assert (game.view(None).hand, game.view(None).shown) == ((), None)
    playing = after(game, 0, 0, 0).view(1)
    assert (playing.hand, playing.shown) == (("S2",), None)
    assert dealt("SA SK", "S2 S4", "S3 S5", turn_up="H2", forehead=True).view(0).shown is None


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("tia", (13, 1, 10)),
        ("blackout", (13, 0, 10)),
        ("plump", (13, 0, 5)),
        ("penalty", (13, -2, 10)),
        ("romanian", (8, -2, 5)),
        ("podrida", (19, -6, 10)),
        ("squares", (19, -4, 10)),
        ("twenty", (50, -20, 20)),
    ],
)
def test_named_scorings(name, points):
    scoring = Rules(scoring=name).scoring
    assert (scoring.points(3, 3), scoring.points(3, 1), scoring.points(0, 0)) == points
    assert scoring.name == name


def test_a_scoring_can_be_spelled_out():
    assert Rules(scoring={"made": {"base": 10, "per_trick": 1}, "missed": {"per_trick": 1}}) == Rules()
    made = {"base": 1, "per_trick": 10, "per_trick_squared": 100, "zero": 0}
    scoring = Rules(
        scoring={"made": made, "missed": {"per_trick": 1, "per_off": 10, "per_off_squared": -100}}
    ).scoring
    assert (scoring.points(2, 2), scoring.points(0, 0), scoring.points(1, 4)) == (421, 0, -866)


def test_points_are_shown_as_a_sum():
    scoring = Rules().scoring
    assert [scoring.parts(3, 3), scoring.parts(3, 2), scoring.parts(1, 0)] == [(3, 10), (2,), (0,)]


@pytest.mark.parametrize(
    ("preset", "players", "differences"),
    [
        ("tia", 4, {}),
        ("blackout", 4, {"scoring": "blackout"}),
        ("nomination", 4, {"trump": ["H", "D", "C", "S", "none"]}),
        ("kachuful", 4, {"hand_sizes": DOWN_UP[2:-2], "trump": [*"SDCH"], "scoring": "blackout"}),
        ("kachuful", 7, {"hand_sizes": DOWN_UP[3:-3], "trump": [*"SDCH"], "scoring": "blackout"}),
        (
            "plump",
            6,
            {
                "hand_sizes": [8, 7, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8],
                "trump": ["none"],
                "first_lead": "highest-bid",
                "scoring": "plump",
            },
        ),
        (
            "romanian",
            3,
            {
                "pack": "short",
                "hand_sizes": [1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1],
                "must_trump": True,
                "scoring": "romanian",
            },
        ),
    ],
)
def test_presets_differ_from_the_standard_game_only_as_listed(preset, players, differences):
    expected = Rules(**differences).for_players(players).to_json() | {"preset": preset}
    assert Rules(preset).for_players(players).to_json() == expected


def test_an_option_overrides_its_preset():
    rules = Rules("romanian", must_trump=False, hand_sizes="up")
    assert (rules.must_trump, rules.pack, rules.schedule(4)) == (False, "short", (1, 2, 3, 4, 5, 6, 7, 8))


def test_the_standard_rules_spelled_out():
    assert Rules().to_json() == {
        "preset": "tia",
        "hand_sizes": {"shape": "down-up", "largest": 10},
        "pack": "full",
        "trump": "turn-up",
        "hook_from": 1,
        "bidding": "in-turn",
        "first_lead": "left-of-dealer",
        "must_trump": False,
        "break_trump": False,
        "forehead": False,
        "scoring": {
            "made": {"base": 10, "per_trick": 1, "per_trick_squared": 0, "zero": None},
            "missed": {"per_trick": 1, "per_off": 0, "per_off_squared": 0},
        },
    }
