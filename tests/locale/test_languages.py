import datetime
import subprocess
import sys

import pytest

from tia.locale import babel_locales, language, language_of_browser, language_of_terminal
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


@pytest.mark.parametrize(
    ("setting", "code"),
    [("Icelandic_Iceland.1252", "is"), ("is:en", "is"), ("it_IT", "en"), ("isv", "en"), ("C.UTF-8", "en")],
)
def test_a_locale_may_be_named_in_other_ways(setting, code, monkeypatch):
    monkeypatch.setenv("LANGUAGE", setting)
    assert language_of_terminal() == code


def printed_by(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def test_an_english_sentence_loads_no_babel():
    script = """
import sys, tia, tia.locale
print(tia.locale.ENGLISH.ngettext("{n} card", "{n} cards", 2), {"babel", "chardet"} & set(sys.modules))
"""
    assert printed_by(script) == "2 cards set()\n"


def test_babel_reads_exactly_the_locales_that_are_listed():
    script = """
import datetime, pathlib, sys
from tia.locale import LANGUAGES
def note(event, args):
    if event == "open" and "locale-data" in str(args[0]):
        print(pathlib.Path(args[0]).stem)
sys.addaudithook(note)
for each in LANGUAGES.values():
    each.for_page(), each.number(1.5), each.date(datetime.date.today())
"""
    assert set(printed_by(script).split()) == babel_locales()
