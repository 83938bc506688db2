"""A formula for the points. It is data: parsed into steps and worked out here, never run as code."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tia.rules.errors import TiaError
from tia.rules.formula_parsing import NAMES, NEGATE, Step, parse, slip
from tia.rules.text import Text

LARGEST_STEP = 1_000_000_000
LARGEST_RESULT = 100_000


def _divide(one: int, other: int) -> int:
    quotient = abs(one) // abs(other)
    return quotient if (one < 0) == (other < 0) else -quotient


def _power(base: int, exponent: int) -> int:
    # Any base but 0 and ±1 is past the limit at the 30th power, and for those only odd or even matters.
    power: int = base ** min(abs(exponent), 30 + exponent % 2)
    return power if exponent >= 0 else _divide(1, power)


_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "^": _power,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True, slots=True)
class Formula:
    """Make one with `Formula.read`. Its refusals carry a `Slip`, the place in the text."""

    text: str
    steps: tuple[Step, ...] = field(compare=False, repr=False)
    names: frozenset[str] = field(compare=False, repr=False)
    """Those that it uses, in English."""

    @classmethod
    def read(cls, text: str) -> "Formula":
        steps = parse(text)
        return cls(text, steps, frozenset(step.symbol for step in steps if step.symbol in NAMES))

    def values(self, cases: Mapping[str, Sequence[int]]) -> list[int]:
        """Its value in many cases at once. Each name has a column, with a number for each case."""
        count = len(cases["bid"])
        stack: list[Sequence[int]] = []
        for step in self.steps:
            if step.symbol in NAMES:
                column = cases[step.symbol]
            elif step.symbol.isdigit():
                column = [int(step.symbol)] * count
            elif step.symbol == NEGATE:
                column = list(map(operator.neg, stack.pop()))
            else:
                right, left, column = stack.pop(), stack.pop(), []
                try:
                    column.extend(map(_OPERATIONS[step.symbol], left, right))
                except ZeroDivisionError:
                    raise self._failure(step, Text("This divides by zero."), cases, len(column)) from None
            if (case := _first_past(LARGEST_STEP, column)) is not None:
                raise self._failure(step, Text("This goes past the limit of ±1,000,000,000."), cases, case)
            stack.append(column)
        if (case := _first_past(LARGEST_RESULT, stack[0])) is not None:
            cause = Text("The points come to {points}, past the limit of ±100,000.", points=stack[0][case])
            raise self._failure(Step("", 0, len(self.text)), cause, cases, case)
        return list(map(int, stack[0]))

    def with_numbers(self, numbers: Mapping[str, int]) -> str:
        """The text with these numbers in place of their names."""
        text = self.text
        for step in sorted(self.steps, key=lambda step: -step.start):
            if step.symbol in numbers:
                text = f"{text[: step.start]}{numbers[step.symbol]}{text[step.end :]}"
        return text

    def _failure(self, step: Step, cause: Text, cases: Mapping[str, Sequence[int]], case: int) -> TiaError:
        typed = {each.symbol: self.text[each.start : each.end] for each in self.steps if each.symbol in NAMES}
        if values := [f"{word} = {cases[name][case]}" for name, word in typed.items()]:
            cause = Text("{cause} That happens when {values}.", cause=cause, values=values)
        return slip(step.start, step.end, cause)


def _first_past(limit: int, column: Sequence[int]) -> int | None:
    if -limit <= min(column) and max(column) <= limit:
        return None
    return next(case for case, value in enumerate(column) if abs(value) > limit)
