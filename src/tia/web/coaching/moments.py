"""A past game as its pages draw it: an outline, and each round move by move."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tia.records import Record
from tia.rules import Game, Move
from tia.rules.board import bidding_order
from tia.rules.view import move_to_json
from tia.web.coaching.past_games import PastGame


def moves_of(record: Record, round: int) -> list[tuple[int, Move]]:
    """A round's bids and then its cards, each with its seat."""
    board = record.game.rounds[round].board
    bidders = bidding_order(board.dealer, record.game.players)
    return [*((seat, bid) for seat in bidders if (bid := board.bids[seat]) is not None), *board.history]


def positions(record: Record, round: int) -> Iterator[Game]:
    """The game as this round was dealt, and after each of its moves."""
    whole = record.game
    sheet = whole.sheet[:round]
    totals = tuple(sum(row.points[seat] for row in sheet) for seat in range(whole.players))
    earlier = replace(whole, rounds=whole.rounds[:round], sheet=sheet, totals=totals, ended_early=False)
    game = earlier.dealt_by(None).deal(whole.rounds[round].deal)
    yield game
    for seat, move in moves_of(record, round):
        yield (game := game.play(move, seat))


def outline(game: PastGame) -> dict[str, Any]:
    record = game.record
    return {
        "id": game.id,
        "uploaded": game.setup is None,
        "names": record.players,
        "you": game.own_seat,
        "seat": game.first_seat,
        "assisted": record.assisted,
        "rules": record.game.rules.to_json(),
        "sheet": [row._asdict() for row in record.game.sheet],
        "totals": record.game.totals,
        "rounds": [
            {
                "size": round.board.hand_size,
                "trump": round.board.trump,
                "moves": len(moves_of(record, index)),
            }
            for index, round in enumerate(record.game.rounds)
        ],
    }


def round_json(record: Record, round: int, seat: int) -> dict[str, Any]:
    return {
        "moves": [{"seat": by, "move": move_to_json(move)} for by, move in moves_of(record, round)],
        "positions": [position_json(game, seat) for game in positions(record, round)],
    }


def position_json(game: Game, seat: int) -> dict[str, Any]:
    """The rules and the sheet are left to the outline, since they would be most of every position."""
    view = game.view(seat).to_json()
    del view["rules"], view["sheet"]
    hands = [[card.code for card in hand] for hand in game.rounds[-1].hands]
    return {"view": view, "scored": len(game.sheet), "hands": hands}
