import builtins
import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import played_out
from tia import Game, Record, Rules, TiaError
from tia.locale import language
from tia.rules import Occasion

SEVEN_CARDS = Occasion(cards=7, players=4, round=2, rounds=9)


def scoring(made, missed="0"):
    return Rules(scoring={"made": made, "missed": missed}).scoring


def value(text, bid=3, tricks=1):
    return scoring(text, text).points(bid, tricks, SEVEN_CARDS)


def refusal(made="0", missed="0", players=4, **options):
    with pytest.raises(TiaError) as caught:
        Game.new(Rules(scoring={"made": made, "missed": missed}, **options), players)
    assert caught.value.code == "bad-rules"
    return caught.value


@pytest.mark.parametrize(
    ("made", "missed", "points"),
    [
        ("10 + tricks^2", "-5 * off * (off + 1) / 2", [19, -15, -15, 10]),
        ("10 + tricks + (bid = 0) * (cards - 4)", "tricks", [13, 1, 3, 13]),
        ("10 * tricks + 10 * (bid = 0)", "tricks - 2 * tricks * (tricks > bid)", [30, 1, -3, 10]),
        ("5 + tricks", "-5", [8, -5, -5, 5]),
        ({"base": 5, "per_trick": 1}, -5, [8, -5, -5, 5]),
    ],
)
def test_a_formula_gives_the_points(made, missed, points):
    results, table = [(3, 3), (3, 1), (1, 3), (0, 0)], scoring(made, missed).table(SEVEN_CARDS)
    assert [scoring(made, missed).points(*result, SEVEN_CARDS) for result in results] == points
    assert [table[bid][tricks] for bid, tricks in results] == points


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-7 / 2", -3),
        ("7 / -2", -3),
        ("-2^2", -4),
        ("2^3^2", 512),
        ("2^-1 + (-1)^-3", -1),
        ("2^-tricks * 5 + 1", 1),
        ("(-1)^999999999 + 0^0", 0),
        ("10 - 3 - 2", 5),
        ("1 + 1 = 2", 1),
        ("+3 - -bid", 6),
        ("−bid² × 4 ÷ 3", -12),
        ("(bid ≥ 3) + (bid ≤ 2) + (bid ≠ 1)", 2),
        ("BID + Tricks*10 + oFF*100", 213),
        ("SÖGN + slagir*10 + Frávik*100 + so\u0308gn - sogn", 213),
        ("spil + leikmenn*10 + umferð*100 + UMFERÐIR*1000", 9247),
        ("(" * 99 + "1" + ")" * 99, 1),
        ("-" * 199 + "1", -1),
        ("1000000000 / 10000", 100_000),
    ],
)
def test_arithmetic_is_as_usual_however_it_is_typed(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "start", "end", "words"),
    [
        ("10 + trciks", 5, 11, "Did you mean tricks?"),
        ("10 + negate", 5, 11, "The names are bid"),
        ("10 tricks", 3, 9, "An operator is missing"),
        ("2(bid + 1)", 1, 2, "An operator is missing"),
        ("2 x bid", 2, 3, "no meaning"),
        ("10 + * 2", 5, 6, "A number or a name is missing"),
        ("10 +", 4, 4, "A number or a name is missing"),
        ("", 0, 0, "A number or a name is missing"),
        ("2 * (bid + 1", 4, 5, "never closed"),
        ("bid)", 3, 4, "never opened"),
        ("1,5 * bid", 0, 3, "not a whole number"),
        ("0 < bid < 3", 8, 9, "two ways"),
        ("1" + " " * 200, 200, 201, "at most 200"),
        ("10 / (off - 2)", 3, 4, "divides by zero. That happens when off = 2."),
        ("10 / (SPIL - 1)", 3, 4, "SPIL = 1"),
        ("1 / (round - 19)", 2, 3, "round = 19"),
        ("0^-1", 1, 2, "divides by zero"),
        ("9^9^9^9", 3, 4, "±1,000,000,000"),
        ("1000000001 * 0", 0, 10, "±1,000,000,000"),
        ("10001 * off", 0, 11, "100010, past the limit of ±100,000"),
    ],
)
def test_a_slip_is_refused_with_its_place(text, start, end, words):
    error = pickle.loads(pickle.dumps(refusal(missed=text)))
    assert error.slip == (start, end, "missed")
    assert str(error).startswith(f"Rules: scoring: missed: Character {start + 1}: ")
    assert words in str(error)
    assert language("is").error(error)["error"]["slip"] == {"start": start, "end": end, "half": "missed"}


def test_only_the_results_that_the_game_could_have_are_tried():
    rules = Rules(scoring={"made": "60 / (6 - tricks)", "missed": "6 / off / (players - 3)"}, hand_sizes=[5])
    assert played_out(Game.new(rules, 4)).is_over
    assert refusal(**rules.to_json()["scoring"], hand_sizes=[5, 6]).slip.half == "made"
    assert refusal(**rules.to_json()["scoring"], hand_sizes=[5], players=3).slip.half == "missed"


def test_a_game_and_its_record_are_scored_by_the_round():
    formula = "cards + 10 * players + 100 * round + 1000 * rounds"
    game = played_out(Game.new(Rules(scoring={"made": formula, "missed": formula}, hand_sizes=[2, 1]), 3))
    assert [row.points for row in game.sheet] == [(2132,) * 3, (2231,) * 3]
    assert Record.loads(Record(game).dumps()).game == game
    assert played_out(Game.new(game.rules.only_round(3, 1), 3)).totals == (2231,) * 3


NAMES = {"bid": 3, "tricks": 1, "off": 2, **SEVEN_CARDS._asdict()}


class Whole(int):
    """Python's arithmetic within the limits, with a division that rounds toward zero."""

    def __new__(cls, number):
        if abs(number) > 10**9:
            raise OverflowError
        return super().__new__(cls, number)

    __add__ = lambda one, other: Whole(int(one) + int(other))  # noqa: E731
    __sub__ = lambda one, other: Whole(int(one) - int(other))  # noqa: E731
    __mul__ = lambda one, other: Whole(int(one) * int(other))  # noqa: E731
    __truediv__ = lambda one, other: Whole(int(one) / int(other))  # noqa: E731
    __pow__ = lambda one, other: Whole(float(one) ** int(other))  # noqa: E731
    __neg__ = lambda one: Whole(-int(one))  # noqa: E731


def _joined(parts):
    def join(pattern, python):
        return lambda *sides: (pattern.format(*(s[0] for s in sides)), python.format(*(s[1] for s in sides)))

    signs = [(f"{{}} {sign} {{}}", f"{{}} {sign.replace('^', '**')} {{}}") for sign in "+-*/^"]
    signs += [
        (f"({{}} {sign} {{}})", f"Whole({{}} {'==' if sign == '=' else sign} {{}})")
        for sign in ("=", "!=", "<", "<=", ">", ">=")
    ]
    return st.one_of(
        st.builds(join("-{}", "-{}"), parts),
        st.builds(join("({})", "({})"), parts),
        st.builds(lambda sign, one, other: join(*sign)(one, other), st.sampled_from(signs[:5]), parts, parts),
        st.builds(lambda sign, one, other: join(*sign)(one, other), st.sampled_from(signs), parts, parts),
    )


_leaves = st.sampled_from(list(NAMES)) | st.integers(0, 12).map(str)
expressions = st.recursive(_leaves.map(lambda word: (word, f"Whole({word})")), _joined, max_leaves=10)


@settings(max_examples=400, deadline=None)
@given(expressions)
def test_a_formula_agrees_with_plain_python(expression):
    text, python = expression
    try:
        expected = eval(python, {"Whole": Whole, **NAMES})
    except ArithmeticError:
        expected = None
    if expected is None or abs(expected) > 100_000:
        with pytest.raises(TiaError):
            value(text)
    else:
        assert value(text) == expected


def test_any_text_is_a_formula_or_a_placed_refusal_and_is_never_run(monkeypatch):
    words = [*NAMES, *"+-*/^()=<>!²×−.,'\"[]_\\\n\0 ", "0", "7", "99999", "__import__", "٣", "½", "\ud800"]
    chance, read = random.Random(0), 0
    with monkeypatch.context() as patch:
        for name in ("eval", "exec", "compile"):
            patch.setattr(builtins, name, None)
        for _ in range(3000):
            text = "".join(chance.choices(words, k=chance.randint(1, 5)))
            try:
                read += isinstance(value(text), int)
            except TiaError as error:
                assert 0 <= error.slip.start <= error.slip.end <= len(text)  # noqa: PT017
    assert 100 < read < 1000
