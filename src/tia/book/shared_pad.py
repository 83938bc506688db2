"""Who has a scorepad in their book, and which one device may write on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tia.book.pad import Line, Pad
from tia.rules import Text, TiaError
from tia.rules.reading import whole_number, within

MOST_HOLDERS = 50


class Holder(NamedTuple):
    keeper: bool = False
    """Has kept this score, and so may take the pen again."""
    seat: int | None = None
    """The player whom the game counts for in this book."""


@dataclass(frozen=True, slots=True)
class SharedPad:
    id: str
    played_at: float
    pad: Pad
    holders: Mapping[str, Holder]
    """By profile."""
    version: int = 1
    """Rises with every change, so that a follower can ask whether there is anything new."""
    pen: int = 1
    """Rises when a device takes over. The writer is the device that was given this number."""
    serial: int = 0
    """The writer's own count of its changes. A request that is repeated or overtaken has no higher one."""

    def holder(self, profile: str) -> Holder:
        return self.holders.get(profile, Holder())

    def check_writer(self, profile: str, pen: int) -> None:
        if not self.holder(profile).keeper:
            raise TiaError("not-allowed", Text("Only the one who keeps the score can do that."))
        if pen != self.pen:
            raise TiaError("stale", Text("Another device is keeping the score now."))

    def write(
        self, profile: str, pen: int, serial: int, lines: Sequence[Line], ended_early: bool
    ) -> "SharedPad":
        self.check_writer(profile, pen)
        if serial <= self.serial:
            return self
        return replace(self, pad=self.pad.written(lines, ended_early), serial=serial)

    def reseat(self, profile: str, pen: int, names: Sequence[object], first_dealer: int) -> "SharedPad":
        self.check_writer(profile, pen)
        return replace(self, pad=self.pad.seated(names, first_dealer))

    def take_pen(self, profile: str, invited: bool = False) -> "SharedPad":
        holder = self.holder(profile)
        if not (holder.keeper or invited):
            raise TiaError(
                "not-allowed", Text("Ask the one who keeps the score for a new link to take over.")
            )
        return replace(self._with(profile, holder._replace(keeper=True)), pen=self.pen + 1)

    def hold(self, profile: str, seat: int | None) -> "SharedPad":
        """Put the game in a profile's book, counted for one of its players or for none."""
        if seat is not None:
            with within("seat"):
                whole_number(seat, 0, self.pad.players - 1)
        if profile not in self.holders and len(self.holders) >= MOST_HOLDERS:
            message = Text("A scorepad can be in {most} game books at most.", most=MOST_HOLDERS)
            raise TiaError("table-full", message)
        return self._with(profile, self.holder(profile)._replace(seat=seat))

    def release(self, profile: str) -> "SharedPad":
        return replace(self, holders={key: each for key, each in self.holders.items() if key != profile})

    def moved(self, old: str, new: str) -> "SharedPad":
        """Two books become one. Where they name different seats, the new one's stands."""
        ours, theirs = self.holder(new), self.holder(old)
        seat = theirs.seat if ours.seat is None else ours.seat
        return self.release(old)._with(new, Holder(ours.keeper or theirs.keeper, seat))

    def _with(self, profile: str, holder: Holder) -> "SharedPad":
        return replace(self, holders={**self.holders, profile: holder})
