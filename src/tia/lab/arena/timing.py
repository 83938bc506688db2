"""Time per move, kept in bounded space however long the run."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

_STEP = 1.02
"""Times are counted in buckets that are each this much wider than the last."""


@dataclass(slots=True)
class Timing:
    seconds: float = 0.0
    buckets: Counter[int] = field(default_factory=Counter)

    def add(self, seconds: float) -> None:
        self.seconds += seconds
        self.buckets[math.ceil(math.log(max(seconds, 1e-7), _STEP))] += 1

    def absorb(self, other: "Timing") -> None:
        self.seconds += other.seconds
        self.buckets.update(other.buckets)

    @property
    def moves(self) -> int:
        return self.buckets.total()

    @property
    def mean(self) -> float:
        return self.seconds / max(self.moves, 1)

    def quantile(self, share: float) -> float:
        """The time within which this share of the moves were made, rounded up by at most 2%."""
        seen, wanted = 0, share * self.moves
        for bucket in sorted(self.buckets):
            seen += self.buckets[bucket]
            if seen >= wanted:
                return _STEP**bucket
        return 0.0

    def to_json(self) -> dict[str, Any]:
        return {"seconds": self.seconds, "buckets": list(self.buckets.items())}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Timing":
        return cls(float(data["seconds"]), Counter({int(bucket): int(n) for bucket, n in data["buckets"]}))
