"""The rules in force: as a page, and as the sums that a round's summary shows."""

from fastapi import APIRouter, Request, Response

from tia.records import parse_json
from tia.rules import Rules, Suit
from tia.rules.house import FEWEST_PLAYERS
from tia.rules.wording import PRESET_NAMES, describe, suit_name
from tia.web.pages.rendering import render

router = APIRouter()


@router.get("/rules")
async def rules_page(request: Request, rules: str = "tia", players: int = 4) -> Response:
    """`rules` is a preset's name, or rules as JSON."""
    in_force = Rules.from_json(_name_or_json(rules))
    trump = Suit.HEARTS if in_force.trump == "turn-up" else next(filter(None, in_force.trump), None)
    return render(
        request,
        "rules.html",
        preset=PRESET_NAMES[in_force.preset],
        players=players,
        topics=describe(in_force, players),
        trump_name=suit_name(trump),
        trumped=trump and _trumped_trick(trump),
    )


@router.get("/page/terms")
async def score_terms(scoring: str) -> dict[str, list[list[tuple[int, ...]]]]:
    """The terms of every score, by bid and then by tricks."""
    rules = Rules(scoring=_name_or_json(scoring))
    counts = range(rules.most_cards(FEWEST_PLAYERS) + 1)
    return {"terms": [[rules.scoring.parts(bid, tricks) for tricks in counts] for bid in counts]}


def _name_or_json(text: str) -> object:
    return parse_json(text, "bad-rules") if text.lstrip().startswith(("{", '"')) else text


def _trumped_trick(trump: Suit) -> list[str]:
    """A trick that its third card takes, in cards that even the shortest pack holds."""
    led = Suit.DIAMONDS if trump in (Suit.SPADES, Suit.CLUBS) else Suit.CLUBS
    return [f"{led.value}A", f"{led.value}Q", f"{trump.value}9"]
