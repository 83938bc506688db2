"""A deal that anyone can check: every card's place follows from a secret and the players' salts."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass, field

from tia.rules.deal import Deal
from tia.rules.house import Rules
from tia.rules.reading import refused
from tia.rules.text import Text, quoted

SECRET_BYTES = 32


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def read_salt(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch("[0-9a-f]{0,64}", value):
        raise refused(Text("A salt is up to 64 of the digits 0-9 and a-f, not {value}.", value=quoted(value)))
    return value


@dataclass(frozen=True, slots=True)
class Shuffle:
    """All the deals of one game. There is a salt for each seat."""

    secret: bytes = field(repr=False)
    salts: tuple[str, ...]

    @classmethod
    def from_seed(cls, seed: int | None, players: int) -> "Shuffle":
        """The same deals for the same seed, in every release. `None` draws a fresh secret."""
        secret = new_secret() if seed is None else hashlib.sha256(f"tia:{seed}".encode()).digest()
        return cls(secret, ("",) * players)

    @property
    def commitment(self) -> str:
        return commitment_to(self.secret)

    @property
    def first_dealer(self) -> int:
        return min(range(len(self.salts)), key=lambda seat: self._tag(f"dealer:{seat}"))

    def deal(self, rules: Rules, round: int) -> Deal:
        players = len(self.salts)
        hand_size = rules.schedule(players)[round]
        dealer = (self.first_dealer + round) % players
        pack = sorted(rules.cards(players), key=lambda card: self._tag(f"{round}:{card.code}"))
        dealt = players * hand_size
        hands = tuple(tuple(pack[(seat - dealer - 1) % players : dealt : players]) for seat in range(players))
        return Deal(dealer, hands, pack[dealt] if rules.turns_up(players, hand_size, round) else None)

    def _tag(self, text: str) -> bytes:
        return hmac.digest(self.secret, f"{','.join(self.salts)}:{text}".encode("ascii"), "sha256")
