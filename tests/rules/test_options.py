import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import tables
from tia.rules import Rules, TiaError
from tia.rules.options import STANDARD


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"Preset": " PLUMP "}, {"preset": "plump"}),
        ({"preset": "Tía"}, {}),
        (
            {"Must-Trump": True, "first lead": "Highest_Bid"},
            {"must_trump": True, "first_lead": "highest-bid"},
        ),
        ({"trump": ["h", "♠", "NONE", None]}, {"trump": ["H", "S", "none", "none"]}),
        ({"trump": "h, d none"}, {"trump": ["H", "D", "none"]}),
        ({"trump": "Turn Up"}, {}),
        ({"hook_from": "never"}, {"hook_from": None}),
        ({"hand_sizes": [3.0]}, {"hand_sizes": [3]}),
        ({"hand_sizes": "Short"}, {"hand_sizes": {"shape": "short", "largest": 10}}),
    ],
)
def test_rules_read_the_same_however_they_are_typed(typed, clean):
    assert Rules.from_json(typed) == Rules.from_json(clean)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"must_trmup": True}, "Did you mean must_trump?"),
        ({"hook": 3}, "Did you mean hook_from?"),
        ({"zzz": 3}, "The choices are preset, hand_sizes"),
        ("plumb", "preset: 'plumb' is not known. Did you mean plump?"),
        (
            {"scoring": {"made": {"bases": 1}, "missed": {}}},
            "scoring: made: 'bases' is not known. Did you mean base",
        ),
        (
            {"scoring": {"made": {"base": 1001}, "missed": {}}},
            "base: 1001 is not a whole number from -1000 to 1000",
        ),
        ({"scoring": {"made": {"base": 1}}}, "both made and missed"),
        ({"hand_sizes": []}, "1 to 60 entries, not 0"),
        ({"hand_sizes": [1] * 61}, "1 to 60 entries, not 61"),
        ({"hand_sizes": [0]}, "0 is not a whole number"),
        ({"hand_sizes": [True]}, "true is not a whole number"),
        ({"hand_sizes": [2.5]}, "2.5 is not a whole number"),
        ({"hand_sizes": {"shape": "up", "largest": 0}}, "largest: 0 is not"),
        ({"hook_from": "3"}, "hook_from: Write 3 without quotation marks"),
        ({"forehead": "True"}, "forehead: Write true without quotation marks"),
        ({"trump": []}, "trump: The list must have"),
        ({"trump": ["X"]}, "trump: 'X' is not known"),
        ({"forehead": "no"}, "forehead: 'no' is neither true nor false"),
        ({"pack": "full", "Pack": "short"}, "pack is given twice"),
        ([], "not an object"),
        ({"\x1b[2J": 1}, r"'\x1b[2J' is not known"),
    ],
)
def test_wrong_rules_are_refused_with_the_place_and_the_cause(data, cause):
    with pytest.raises(TiaError) as caught:
        Rules.from_json(data)
    assert caught.value.code == "bad-rules"
    assert cause in str(caught.value)


@given(tables())
def test_rules_round_trip(table):
    assert Rules.from_json(table[0].to_json()) == table[0]


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["made", "missed", "shape", "largest", "base", "x"]), inner, max_size=3
        )
    ),
    max_leaves=6,
)


@given(st.sampled_from(["preset", *STANDARD]), json_values)
def test_any_json_value_is_read_or_refused_as_bad_rules(option, value):
    try:
        outcome = Rules.from_json({option: value}).for_players(4)
    except TiaError as error:
        outcome = error.code
    assert outcome == "bad-rules" or Rules.from_json(outcome.to_json()) == outcome
