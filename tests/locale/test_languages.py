import datetime

import pytest

from tia.locale import language, language_of_browser, language_of_terminal
from tia.rules import Card, Plural, Text

ICELANDIC, ENGLISH = language("is"), language("en")


@pytest.mark.parametrize(
    ("n", "icelandic", "english"),
    [
        (0, "umferðir", "rounds"),
        (1, "umferð", "round"),
        (11, "umferðir", "rounds"),
        (21, "umferð", "rounds"),
        (101, "umferð", "rounds"),
        (111, "umferðir", "rounds"),
    ],
)
def test_the_icelandic_singular_goes_with_numbers_that_end_in_1_but_not_11(n, icelandic, english):
    text = Plural("{n} round. Cards each: {sizes}.", "{n} rounds. Cards each: {sizes}.", n, sizes="")
    assert ICELANDIC.say(text).startswith(f"{n} {icelandic}.")
    assert ENGLISH.say(text).startswith(f"{n} {english}.")


def test_values_are_filled_once_and_stay_text():
    text = Text("{place}: {cause}", place="{cause} Rules", cause=[Text("Rules"), Card("HT"), 3])
    assert ICELANDIC.say(text) == "{cause} Rules: Reglur, ♥10 og 3"
    assert ENGLISH.say(text) == str(text) == "{cause} Rules: Rules, ♥10 and 3"


def test_a_context_is_not_shown():
    assert ENGLISH.say(Text("verb|Bid")) == "Bid"


def test_numbers_and_dates():
    day = datetime.date(2026, 12, 25)
    assert (ICELANDIC.number(1234.5, 1), ICELANDIC.date(day)) == ("1.234,5", "25. desember 2026")
    assert (ENGLISH.number(1234.5, 1), ENGLISH.date(day)) == ("1,234.5", "25 December 2026")


def test_names_sort_in_icelandic_order():
    names = ["Anna", "Atli", "Ása", "björn", "Edda", "Émile", "Úlfur", "Zoë", "Þór", "Ævar", "Örn", "李"]
    assert sorted(set(names), key=ICELANDIC.sort_key) == names
    assert sorted(["Atli", "Ása"], key=ENGLISH.sort_key) == ["Ása", "Atli"]


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("is-IS,is;q=0.9,en;q=0.8", "is"),
        ("en-GB,is;q=0.5", "en"),
        ("da, is;q=0.8, en;q=0.7", "is"),
        ("is;q=0", "en"),
        ("it", "en"),
        ("", "en"),
    ],
)
def test_the_browser_chooses_a_language(header, code):
    assert language_of_browser(header) == code


def test_the_locale_chooses_the_terminals_language(monkeypatch):
    monkeypatch.setenv("LANG", "is_IS.UTF-8")
    assert language_of_terminal() == "is"
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    assert language_of_terminal() == "en"
