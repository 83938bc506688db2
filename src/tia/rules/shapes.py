"""How the hands grow and shrink over a game."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shape:
    """Hand sizes that adapt to the number of players."""

    name: str
    largest: int

    def hand_sizes(self, players: int, most_cards: int) -> tuple[int, ...]:
        return tuple(SHAPES[self.name](min(self.largest, most_cards), players))


def _there_and_back(*sizes: int) -> list[int]:
    return [*sizes, *reversed(sizes[:-1])]


def _plump(largest: int, players: int) -> list[int]:
    return [*range(largest, 1, -1), *[1] * players, *range(2, largest + 1)]


def _romanian(largest: int, players: int) -> list[int]:
    climb = [*[1] * players, *range(2, largest)]
    return [*climb, *[largest] * players, *reversed(climb)]


SHAPES: dict[str, Callable[[int, int], list[int]]] = {
    "down-up": lambda largest, _: _there_and_back(*range(largest, 0, -1)),
    "up-down": lambda largest, _: _there_and_back(*range(1, largest + 1)),
    "down": lambda largest, _: [*range(largest, 0, -1)],
    "up": lambda largest, _: [*range(1, largest + 1)],
    "short": lambda largest, _: _there_and_back(*range(largest, 0, -2)),
    "level": lambda largest, players: [largest] * players,
    "plump": _plump,
    "romanian": _romanian,
}
