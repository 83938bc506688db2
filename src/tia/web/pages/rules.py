"""The rules in force: as a page, and in brief for the table."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tia.records import parse_json
from tia.rules import Rules, Suit, Text
from tia.rules.house import FEWEST_PLAYERS
from tia.rules.wording import PRESET_NAMES, describe, suit_name
from tia.web.pages.rendering import render
from tia.web.visitor import Reader

router = APIRouter()


@router.get("/rules")
async def rules_page(request: Request, rules: str = "tia", players: int = 4) -> Response:
    in_force = _read(rules)
    trump = Suit.HEARTS if in_force.trump == "turn-up" else next(filter(None, in_force.trump), None)
    return render(
        request,
        "rules/page.html",
        name=_name(in_force),
        scoring=in_force.scoring,
        players=players,
        topics=describe(in_force, players),
        trump_name=suit_name(trump),
        trumped=trump and _trumped_trick(trump),
    )


@router.get("/page/rules")
async def rules_in_brief(reader: Reader, rules: str) -> Response:
    """Their name, unless they are the standard game, and the terms of every score by bid and tricks."""
    in_force = _read(rules)
    name = _name(in_force)
    counts = range(Rules().most_cards(FEWEST_PLAYERS) + 1)
    terms = [[in_force.scoring.parts(bid, tricks) for tricks in counts] for bid in counts]
    return JSONResponse({"name": None if name is PRESET_NAMES["tia"] else reader.say(name), "terms": terms})


def _read(rules: str) -> Rules:
    """From a preset's name, or from JSON."""
    return Rules.from_json(parse_json(rules, "bad-rules") if rules.lstrip().startswith("{") else rules)


def _name(rules: Rules) -> Text:
    """A game that is only longer or shorter than its preset keeps the preset's name."""
    preset = Rules(rules.preset, hand_sizes=rules.to_json()["hand_sizes"])
    return PRESET_NAMES[rules.preset] if rules == preset else Text("House rules")


def _trumped_trick(trump: Suit) -> list[str]:
    """A trick that its third card takes, in cards that even the shortest pack holds."""
    led = Suit.DIAMONDS if trump in (Suit.SPADES, Suit.CLUBS) else Suit.CLUBS
    return [f"{led.value}A", f"{led.value}Q", f"{trump.value}9"]
