"""The rules: as a page, in brief for the table, and for the rules form."""

from starlette.responses import Response

from tia.rules import Stakes, Suit
from tia.rules.wording import describe, example_round, suit_name
from tia.services import rules
from tia.web.http.bodies import Body
from tia.web.http.fields import HouseRules, rules_in_query
from tia.web.http.rendering import render
from tia.web.http.routing import Request, Routes

routes = Routes()


class Question(Body):
    rules: HouseRules
    players: int


@routes.get("/rules")
async def rules_page(request: Request) -> Response:
    players, in_force = request.value("players", int, 4), rules_in_query(request.value("rules", str, "tia"))
    example = example_round(in_force.schedule(players), players)
    source = "turn-up" if in_force.trump == "turn-up" else next(filter(None, in_force.trump), None)
    trump = source if source is None or isinstance(source, Suit) else Suit.HEARTS
    return render(
        request,
        "rules/page.html",
        name=rules.name_of(in_force),
        scoring=Stakes.of(in_force, example),
        players=players,
        topics=describe(in_force, players),
        trump_name=suit_name(trump),
        trumped=trump and _trumped_trick(trump),
    )


@routes.get("/page/rules")
async def in_brief(request: Request) -> object:
    return rules.in_brief(rules_in_query(request.value("rules", str)), request.language)


@routes.get("/page/house-rules")
async def on_offer(request: Request) -> object:
    return rules.on_offer(request.language)


@routes.post("/page/house-rules/summary")
async def in_words(request: Request) -> object:
    sent = await request.read(Question)
    return rules.in_words(sent.rules, sent.players, request.language)


def _trumped_trick(trump: Suit) -> list[str]:
    """A trick that its third card takes, in cards that even the shortest pack holds."""
    led = Suit.DIAMONDS if trump in (Suit.SPADES, Suit.CLUBS) else Suit.CLUBS
    return [f"{led.value}A", f"{led.value}Q", f"{trump.value}9"]
