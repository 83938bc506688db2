"""A scorepad as it is stored, and as a page gets it. Every later release must read the stored form."""

from typing import Any

from tia.book.pad import Line, Pad
from tia.rules import PACK, Rules, bidding_order
from tia.rules.reading import choice, listed, mapping, optional, whole_number

TRUMPS = ("S", "H", "D", "C", "none")


def pad_to_json(pad: Pad) -> dict[str, Any]:
    return {
        "rules": pad.rules.to_json(),
        "names": pad.names,
        "first_dealer": pad.first_dealer,
        "sizes": pad.sizes,
        "lines": [line._asdict() for line in pad.lines],
        "ended_early": pad.ended_early,
    }


def pad_from_json(data: dict[str, Any]) -> Pad:
    """Only for what `pad_to_json` wrote, which is checked already."""
    return Pad(
        Rules.from_json(data["rules"]),
        tuple(data["names"]),
        data["first_dealer"],
        tuple(data["sizes"]),
        read_lines(data["lines"]),
        data["ended_early"],
    )


def read_lines(value: object) -> tuple[Line, ...]:
    """The shape alone. A pad checks the numbers."""
    return tuple(
        Line(
            _entries(line.get("bids")),
            _entries(line.get("tricks")),
            optional(line.get("trump"), lambda trump: choice(trump, TRUMPS)),
        )
        for line in map(mapping, listed(value))
    )


def _entries(value: object) -> tuple[int | None, ...]:
    return tuple(optional(entry, _count) for entry in listed(value))


def _count(value: object) -> int:
    return whole_number(value, 0, len(PACK))


def plan_of(pad: Pad) -> dict[str, Any]:
    """What a page needs to keep the score with no rules and no server. `points` is by bid, then tricks."""
    counts = range(max(pad.sizes) + 1)
    rounds = [
        {
            "size": size,
            "dealer": pad.dealer(round),
            "order": bidding_order(pad.dealer(round), pad.players),
            "hook": pad.rules.hooks(size),
            "trump": pad.given_trump(round),
        }
        for round, size in enumerate(pad.sizes)
    ]
    points = [[pad.rules.scoring.points(bid, tricks) for tricks in counts] for bid in counts]
    return {"rounds": rounds, "points": points}
