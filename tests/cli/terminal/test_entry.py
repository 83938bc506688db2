import pytest

from tests.support.games import after, dealt
from tia import TiaError
from tia.cli.terminal.entry import Request, read_entry

BIDDING = dealt("SA HQ HT C5 D5", "S2 S3 S4 S5 H2", "D2 D3 D4 D6 D7", turn_up="CK")
LEADING = after(BIDDING, 0, 0, 0).view(0)
FOLLOWING = after(BIDDING, 0, 0, 0, "HQ").view(1)


@pytest.mark.parametrize(
    ("card", "spellings"),
    [
        ("SA", ["SA", " as ", "♠a", "ace of spades", "Play the Ace of Spades.", "spaðaás", "Á♠", "a", "s"]),
        ("HQ", ["qh", "hjartadrottning", "♥D", "hjarta d", "queen"]),
        ("HT", ["10h", "h 10", "TH", "10", "hjartatía"]),
        ("C5", ["l5", "laufa fimma", "clubs", "♣"]),
        ("D5", ["5d", "tígul 5", "t5"]),
    ],
)
def test_a_card_is_understood_in_either_language(card, spellings):
    assert [read_entry(typed, LEADING) for typed in spellings] == [card] * len(spellings)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("5", "could be any of ♦5 ♣5"),
        ("h", "♥Q ♥10"),
        ("", "Type a card"),
        ("q", "or quit"),
        ("S1", "Type a card"),
    ],
)
def test_nothing_doubtful_is_played(typed, words):
    with pytest.raises(TiaError, match=words):
        read_entry(typed, LEADING)


def test_only_legal_cards_make_an_entry_doubtful():
    assert [read_entry(typed, FOLLOWING) for typed in ("", "2")] == ["H2", "H2"]


def test_bids_and_requests():
    view = BIDDING.view(0)
    assert [read_entry(typed, view) for typed in ("0", " 3 ", "segja 2", "2.")] == [0, 3, 2, 2]
    assert [read_entry(typed, view) for typed in ("?", "Stig", "REGLUR", "hætta", "q")] == [
        *Request,
        Request.QUIT,
    ]
    for typed in ("", "SA", "1.5", "²"):
        with pytest.raises(TiaError, match="Type a bid from 0 to 5"):
            read_entry(typed, view)
