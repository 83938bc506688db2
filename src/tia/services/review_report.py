"""A stored review as its page draws it, in the reader's language."""

from functools import cache
from typing import Any

from tia import coach
from tia.locale import Language
from tia.records import Record
from tia.rules import Game, Text
from tia.rules.board import bidding_order
from tia.services.past_game import position_json, positions
from tia.store.reviews import Progress

_SACRIFICES = {
    "spoil": Text("It gives up points to spoil another player's bid."),
    "win": Text("It gives up points for a better chance of winning the game."),
}


def report(
    record: Record, seat: int, progress: Progress, language: Language, after: int = 0
) -> dict[str, Any]:
    """The totals so far, and the rounds but for the first `after`, which the page has already."""

    @cache
    def games_in(round: int) -> list[Game]:
        return list(positions(record, round))

    def before(decision: coach.Decision) -> Game:
        return games_in(decision.round)[_made_before(record, decision)]

    def described(decision: coach.Decision) -> dict[str, Any]:
        if decision.grade is coach.Grade.GOOD:
            reason = decision.sacrifice and _SACRIFICES[decision.sacrifice]
        else:
            reason = coach.reason(before(decision).view(seat), decision.best)
        made = _made_before(record, decision)
        return decision.to_json() | {"made": made, "reason": reason and language.say(reason)}

    whole = joined(progress.findings)
    return {
        "finished": progress.finished,
        "rounds": [
            {"decisions": list(map(described, round.decisions)), "luck": round.luck if round.hands else None}
            for round in map(coach.Review.from_json, progress.findings[after:])
        ],
        "points_lost": whole.points_lost,
        "lost_in_bidding": whole.lost_in_bidding,
        "lost_in_play": whole.lost_in_play,
        "luck": whole.luck,
        "moments": [
            described(moment) | {"position": position_json(before(moment), seat)} for moment in whole.moments
        ],
    }


def joined(findings: list[Any]) -> coach.Review:
    rounds = list(map(coach.Review.from_json, findings))
    decisions = tuple(decision for round in rounds for decision in round.decisions)
    return coach.Review(decisions, tuple(hand for round in rounds for hand in round.hands))


def _made_before(record: Record, decision: coach.Decision) -> int:
    """Its turn, unless a record stops while bids are made at once, and lacks some that come earlier."""
    board = record.game.rounds[decision.round].board
    bidders = bidding_order(board.dealer, record.game.players)[: decision.turn]
    return decision.turn - sum(board.bids[bidder] is None for bidder in bidders)
