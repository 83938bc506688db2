"""The house rules as plain data: each option's reader, and the presets."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from tia.rules.cards import PACK, Suit, plain_spelling
from tia.rules.reading import choice, flag, known_fields, listed, refused, whole_number, within
from tia.rules.scoring import read_scoring
from tia.rules.shapes import SHAPES, Shape
from tia.rules.streak import read_streak
from tia.rules.text import Text

MOST_ROUNDS = 60
LARGEST_NUMBER = 1000

STANDARD: dict[str, Any] = {
    "hand_sizes": Shape("down-up", 10),
    "pack": "full",
    "trump": "turn-up",
    "hook_from": 1,
    "bidding": "in-turn",
    "first_lead": "left-of-dealer",
    "must_trump": False,
    "break_trump": False,
    "forehead": False,
    "scoring": "tia",
    "streak": None,
}

PRESETS: dict[str, dict[str, Any]] = {
    "tia": {},
    "blackout": {"scoring": "blackout"},
    "nomination": {"trump": "H D C S none"},
    "kachuful": {"hand_sizes": Shape("down-up", 8), "trump": "S D C H", "scoring": "blackout"},
    "plump": {
        "hand_sizes": Shape("plump", 10),
        "trump": "none",
        "first_lead": "highest-bid",
        "scoring": "plump",
    },
    "romanian": {
        "pack": "short",
        "hand_sizes": Shape("romanian", 8),
        "must_trump": True,
        "scoring": "romanian",
    },
}

CHOICES = {
    "pack": ("full", "short"),
    "bidding": ("in-turn", "at-once"),
    "first_lead": ("left-of-dealer", "dealer", "highest-bid"),
}


def read_options(given: Mapping[str, object]) -> dict[str, object]:
    """Every option's checked value: the one given, or else the preset's."""
    options = known_fields(given, ("preset", *STANDARD))
    with within("preset"):
        preset = choice(options.pop("preset", "tia"), PRESETS)
    defaults = STANDARD | PRESETS[preset]
    readers: dict[str, Callable[[object], object]] = {
        "hand_sizes": lambda value: _read_hand_sizes(value, defaults["hand_sizes"]),
        "trump": _read_trump,
        "hook_from": _read_hook,
        "scoring": read_scoring,
        "streak": read_streak,
    }
    values: dict[str, object] = {"preset": preset}
    for name, value in (defaults | options).items():
        with within(name):
            values[name] = choice(value, CHOICES[name]) if name in CHOICES else readers.get(name, flag)(value)
    return values


def _read_hand_sizes(value: object, default: Shape) -> Shape | tuple[int, ...]:
    if isinstance(value, list | tuple):
        return tuple(whole_number(size, 1, len(PACK)) for size in _one_a_round(value))
    if isinstance(value, Shape):
        value = {"shape": value.name, "largest": value.largest}
    shape = known_fields({"shape": value} if isinstance(value, str) else value, ("shape", "largest"))
    name = choice(shape.get("shape", default.name), SHAPES)
    with within("largest"):
        return Shape(name, whole_number(shape.get("largest", default.largest), 1, LARGEST_NUMBER))


def _one_a_round(value: object) -> list[object]:
    entries = list(listed(value))
    if not 1 <= len(entries) <= MOST_ROUNDS:
        raise refused(
            Text(
                "The list must have from 1 to {most} entries, not {found}.",
                most=MOST_ROUNDS,
                found=len(entries),
            )
        )
    return entries


def _read_trump(value: object) -> str | tuple[Suit | str | None, ...]:
    if isinstance(value, str):
        value = re.findall(r"(?i)turn\s+up|[^\s,]+", value)
        if len(value) == 1 and value[0].lower().startswith("t"):
            return choice(value[0], ("turn-up",))
    return tuple(_read_suit(entry) for entry in _one_a_round(value))


def _read_suit(value: object) -> Suit | str | None:
    if isinstance(value, str) and (letter := plain_spelling(value)) in list(Suit):
        return Suit(letter)
    name = "none" if value is None else choice(value, (*Suit, "none", "turn-up"))
    return None if name == "none" else name if name == "turn-up" else Suit(name)


def _read_hook(value: object) -> int | None:
    # TOML has no null, so there a word stands for it.
    if value is None or (isinstance(value, str) and value.strip().lower() in ("never", "none", "null")):
        return None
    return whole_number(value, 0, LARGEST_NUMBER)
