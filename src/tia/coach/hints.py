"""A suggested move, with the chance of making the bid after each choice."""

from dataclasses import dataclass
from typing import Any

from tia.coach.chances import Opponents, chance_against
from tia.coach.reasons import reason
from tia.locale import Language
from tia.rules import Move, Text, View
from tia.rules.view import move_to_json

DEALS = 512
_SACRIFICES = {
    "win": Text("This scores less on average, but it wins the game more often."),
    "spoil": Text("This costs you points on average, but it spoils the others' chances."),
}


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    chances: dict[Move, float]
    """For each legal move, the chance of making the bid with good play afterwards."""
    reason: Text

    def to_json(self, language: Language) -> dict[str, Any]:
        return {
            "move": move_to_json(self.move),
            "reason": language.say(self.reason),
            "choices": [
                {"move": move_to_json(move), "chance": chance} for move, chance in self.chances.items()
            ],
        }


def hint(view: View, opponents: Opponents = ()) -> Hint:
    """Raises `not-your-turn` or `wrong-phase` if the seat has no move to make."""
    from tia.bots.expert import verdict, worth_trying
    from tia.bots.search import Search
    from tia.coach.judging import sacrifice_in

    search = Search(view)
    outcomes = search.run(DEALS)
    move = verdict(search, outcomes.only(worth_trying(search)))
    chances = {
        move: chance_against(opponents, float(made.mean()))
        for move, made in zip(outcomes.moves, outcomes.made, strict=True)
    }
    sacrifice = sacrifice_in(outcomes, move)
    return Hint(move, chances, _SACRIFICES[sacrifice] if sacrifice else reason(view, move))
