"""What the rules form offers, and what it says about the rules chosen."""

from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from tia.rules import PRESETS, SCORINGS, Rules, Text, TiaError
from tia.rules.house import FEWEST_PLAYERS, MOST_PLAYERS
from tia.rules.options import MOST_ROUNDS
from tia.rules.scoring import LARGEST_TERM
from tia.rules.wording import PRESET_NAMES, summary, worked_score
from tia.web.bodies import Body, HouseRules, body_of
from tia.web.errors import json_response
from tia.web.visitor import Reader

router = APIRouter(prefix="/house-rules")


class Question(Body):
    rules: HouseRules
    players: int


@router.get("")
async def on_offer(reader: Reader) -> Response:
    return json_response(
        {
            "presets": {name: Rules(name).to_json() for name in PRESETS},
            "names": {name: reader.say(text) for name, text in PRESET_NAMES.items()},
            "scorings": {name: scoring.to_json() for name, scoring in SCORINGS.items()},
            "most_rounds": MOST_ROUNDS,
            "most_cards": Rules().most_cards(FEWEST_PLAYERS),
            "largest_term": LARGEST_TERM,
        }
    )


@router.post("/summary")
async def in_words(request: Request, reader: Reader) -> Response:
    """Where the rules cannot seat that many, it describes the largest table that they can, and says why."""
    sent = await body_of(request, Question)
    rules = sent.rules
    most_players, limit = _most_players(rules)
    players = min(sent.players, most_players)
    sizes = rules.schedule(players)
    score = [reader.say(sentence) for sentence in worked_score(rules.scoring, max(sizes))]
    sentences = [reader.say(sentence) for sentence in summary(rules, players)]
    answer: dict[str, Any] = {
        "rules": rules.to_json(),
        "name": reader.say(PRESET_NAMES[rules.preset]),
        "players": players,
        "most_players": most_players,
        "limit": limit and reader.say(limit),
        "sizes": sizes,
        "sentences": [sentence for sentence in sentences if sentence not in score],
        "score": score,
    }
    return json_response(answer)


def _most_players(rules: Rules) -> tuple[int, Text | None]:
    """The most who can play, and what keeps one more out. Rules that nobody can play are refused."""
    rules.schedule(FEWEST_PLAYERS)
    for players in range(FEWEST_PLAYERS, MOST_PLAYERS):
        try:
            rules.schedule(players + 1)
        except TiaError as error:
            return players, error.text
    return MOST_PLAYERS, None
