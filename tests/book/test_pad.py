import json

import pytest

from tests.support.book import LINES, NAMES, TOTALS, pad_of
from tia.book.pad import Line
from tia.book.pad_json import pad_from_json, pad_to_json, plan_of
from tia.book.shared_pad import MOST_HOLDERS, Holder, SharedPad
from tia.rules import PRESETS, Game, TiaError

BLANK = Line.blank(3)
FOUR = [*NAMES, "Einar"]


def test_the_finished_rounds_are_scored_by_the_rules():
    assert pad_of(*LINES).sheet.totals == TOTALS
    assert pad_of(LINES[0], rules={"scoring": "twenty"}).sheet.totals == (40, -10, -10)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_plan_agrees_with_a_game_on_screen(preset):
    game = Game.new(preset, players=4, seed=3)
    while not game.is_over:
        game = game.play(game.legal_moves()[-1])
    pad = pad_of(rules=preset, names=FOUR).seated(FOUR, game.rounds[0].deal.dealer)
    plan = plan_of(pad)
    for planned, round, row in zip(plan["rounds"], game.rounds, game.sheet, strict=True):
        trump = None if round.deal.turn_up else round.board.trump.value if round.board.trump else "none"
        assert (planned["size"], planned["dealer"], planned["trump"]) == (
            sum(row.tricks),
            round.deal.dealer,
            trump,
        )
        assert planned["order"][-1] == planned["dealer"]
        assert (
            tuple(plan["points"][bid][took] for bid, took in zip(row.bids, row.tricks, strict=True))
            == row.points
        )


@pytest.mark.parametrize(
    ("options", "hooks"),
    [
        ({}, [True, True, True]),
        ({"hook_from": 2}, [True, True, False]),
        ({"hook_from": None}, [False, False, False]),
        ({"bidding": "at-once"}, [False, False, False]),
    ],
)
def test_the_plan_says_where_the_hook_applies(options, hooks):
    rounds = plan_of(pad_of(rules={"hand_sizes": [3, 2, 1], **options}))["rounds"]
    assert [round["hook"] for round in rounds] == hooks


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([Line((1, 1, 0), (1, 1, 0)), BLANK], "Round 1: The tricks add up to 2, not 3."),
        ([Line((1, 1, 0), (2, 2, None)), BLANK], "Round 1: The tricks add up to 4, not 3."),
        (
            [LINES[0], Line((0, 3, None), BLANK.tricks)],
            "Round 2: Björn: 3 is not a whole number from 0 to 2.",
        ),
        ([Line((1, 1, None), (0, None, None)), BLANK], "Round 1: Tricks are written once everyone has bid."),
        ([BLANK, Line((0, None, None), BLANK.tricks)], "Round 2: The round before it is not finished."),
        ([Line((1, 1), (1, 2)), BLANK], "Round 1: The list must have 3 entries, not 2."),
    ],
)
def test_a_slip_is_refused_with_its_round(lines, message):
    with pytest.raises(TiaError) as refusal:
        pad_of().written([*lines, BLANK])
    assert (refusal.value.code, str(refusal.value)) == ("bad-sheet", message)


def test_a_broken_hook_may_stand_since_it_is_what_happened():
    assert pad_of(Line((1, 1, 1), (1, 1, 1))).sheet.totals == (11, 11, 11)


def test_a_game_ended_early_counts_its_finished_rounds_and_can_go_on():
    lines = [LINES[0], Line((0, None, None), BLANK.tricks), BLANK]
    ended = pad_of().written(lines, ended_early=True)
    assert (ended.is_over, ended.sheet.totals) == (True, (12, 0, 1))
    assert not ended.written(lines).is_over
    assert not pad_of().written(LINES, ended_early=True).ended_early


def test_a_sheet_goes_on_by_the_rules_only_if_it_began_by_them():
    assert pad_of(LINES[0]).sizes == (3, 2, 1)
    own = pad_of(LINES[2], Line((9, 9, 9), (10, 10, 10)))
    assert (own.sizes, own.is_over) == ((1, 30), True)


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Anna", "Björn"], "Players: 2 is not a whole number from 3 to 7."),
        (["Anna", " ", "Dóra"], "Player 2: A name must have from 1 to 24 characters."),
        (["Dóra", "Anna", " DO\u0301RA"], "Player 3: Another player is called 'DÓRA' too."),
    ],
)
def test_bad_names_are_refused_with_their_place(names, message):
    with pytest.raises(TiaError) as refusal:
        pad_of(names=names)
    assert str(refusal.value) == message


def test_a_sheet_of_more_than_sixty_rounds_is_refused():
    with pytest.raises(TiaError, match="holds 60 rounds, not 61"):
        pad_of(*[LINES[2]] * 61)


def test_the_stored_form_reads_back_and_keeps_a_bid_of_0_apart_from_none():
    pad = pad_of().written([LINES[0]._replace(trump="H"), Line((0, None, None), BLANK.tricks), BLANK], True)
    assert pad_from_json(json.loads(json.dumps(pad_to_json(pad)))) == pad


def test_a_write_that_is_repeated_or_overtaken_changes_nothing():
    kept = SharedPad("p", 0, pad_of(), {"anna": Holder(keeper=True)}).write("anna", 1, 5, LINES, False)
    assert (
        kept.write("anna", 1, 4, [BLANK] * 3, False) == kept == kept.write("anna", 1, 5, [BLANK] * 3, False)
    )


def test_joining_two_books_keeps_the_right_to_write_and_a_seat():
    kept = SharedPad("p", 0, pad_of(), {"old": Holder(True, 1), "new": Holder(), "other": Holder(False, 2)})
    assert kept.moved("old", "new").holders == {"new": Holder(True, 1), "other": Holder(False, 2)}


def test_a_pad_is_in_a_bounded_number_of_books():
    kept = SharedPad("p", 0, pad_of(), {str(number): Holder() for number in range(MOST_HOLDERS)})
    assert kept.hold("0", 1).holder("0").seat == 1
    with pytest.raises(TiaError, match="50 game books"):
        kept.hold("one more", 1)
