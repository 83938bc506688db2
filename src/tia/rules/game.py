"""A whole game, as an immutable value."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tia.rules.board import Phase
from tia.rules.cards import Move, read_move
from tia.rules.deal import Deal
from tia.rules.errors import TiaError
from tia.rules.house import Rules
from tia.rules.reading import refused, whole_number, within
from tia.rules.refusals import illegal_move
from tia.rules.round import Round, RoundScore
from tia.rules.scoring import Occasion, leaders
from tia.rules.shuffle import Shuffle
from tia.rules.text import Text
from tia.rules.view import View, seat_view


@dataclass(frozen=True, slots=True, repr=False)
class Game:
    """A game at one moment. A move returns a new game, so an earlier one is an undo.

    Make one with `Game.new`. It holds every hand: give players and bots a `view`.
    """

    rules: Rules
    hand_sizes: tuple[int, ...]
    totals: tuple[int, ...]
    rounds: tuple[Round, ...] = ()
    """The rounds dealt so far."""
    sheet: tuple[RoundScore, ...] = ()
    """A row for each finished round."""
    ended_early: bool = False
    shuffle: Shuffle | None = field(default=None, compare=False)
    """If set, it deals each round as soon as the one before is scored."""

    @classmethod
    def new(
        cls, rules: Rules | str | Mapping[str, object] = "tia", players: int = 4, seed: int | None = None
    ) -> "Game":
        """A game with its first round dealt. The same seed gives the same cards."""
        return cls.undealt(Rules.from_json(rules), players).dealt_by(Shuffle.from_seed(seed, players))

    @classmethod
    def undealt(cls, rules: Rules, players: int) -> "Game":
        """A game that waits before each round for `deal`."""
        rules = rules.for_players(players)
        return cls(rules, rules.schedule(players), (0,) * players)

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def is_over(self) -> bool:
        return self.ended_early or len(self.sheet) == len(self.hand_sizes)

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return Phase.OVER
        return self.rounds[-1].board.phase if self.rounds else Phase.SCORED

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move, in rising order: one, unless bids are made at once."""
        return self.rounds[-1].board.to_move if self.rounds and not self.ended_early else ()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats level on top, once the game is over."""
        return leaders(self.totals) if self.is_over else ()

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """The moves open to `seat`, by default the first seat to move."""
        return self.rounds[-1].legal_moves(self._mover(seat)) if self.to_move else ()

    def play(self, move: Move | str, seat: int | None = None) -> "Game":
        """The game after a bid or a card by `seat`, by default the first seat to move."""
        move = read_move(move)
        if not self.to_move:
            raise illegal_move(move, "wrong-phase")
        round = self.rounds[-1].play(self._mover(seat), move)
        rounds = (*self.rounds[:-1], round)
        if round.board.phase is not Phase.SCORED:
            return Game(self.rules, self.hand_sizes, self.totals, rounds, self.sheet, False, self.shuffle)
        occasion = Occasion(round.board.hand_size, self.players, len(rounds), len(self.hand_sizes))
        score = round.score(occasion, self.sheet)
        totals = tuple(map(operator.add, self.totals, score.points))
        return replace(self, totals=totals, rounds=rounds, sheet=(*self.sheet, score)).dealt_by(self.shuffle)

    def deal(self, deal: Deal) -> "Game":
        """The game with its next round dealt as given."""
        if self.phase is not Phase.SCORED:
            raise TiaError("wrong-phase", Text("Cards are dealt only between rounds."))
        index = len(self.rounds)
        deal.check(self.rules, self.players, self.hand_sizes[index], index)
        if self.rounds and deal.dealer != (dealer := (self.rounds[-1].deal.dealer + 1) % self.players):
            message = Text(
                "The deal passes to the left, so seat {dealer} must deal, not seat {found}.",
                dealer=dealer + 1,
                found=deal.dealer + 1,
            )
            raise refused(message)
        return replace(self, rounds=(*self.rounds, Round.start(self.rules, index, deal)))

    def dealt_by(self, shuffle: Shuffle | None) -> "Game":
        """The game with `shuffle` dealing from now on, at once if a deal is due."""
        game = replace(self, shuffle=shuffle)
        if shuffle and game.phase is Phase.SCORED:
            return game.deal(shuffle.deal(self.rules, len(self.rounds)))
        return game

    def end_early(self) -> "Game":
        """The game ended here. The finished rounds count."""
        return self if self.is_over else replace(self, ended_early=True)

    def view(self, seat: int | None) -> View:
        """All that `seat` may know. `None` is a spectator."""
        if not self.rounds:
            raise TiaError("wrong-phase", Text("No cards have been dealt yet."))
        round = self.rounds[-1]
        return seat_view(
            round.board,
            seat=None if seat is None else self._seat(seat),
            hands=round.hands,
            turn_up=round.deal.turn_up,
            round=len(self.rounds) - 1,
            rounds=len(self.hand_sizes),
            sheet=self.sheet,
            totals=self.totals,
            over=self.is_over,
            past=tuple([round.seen for round in self.rounds if round.seen]),
        )

    def _mover(self, seat: int | None) -> int:
        return self.to_move[0] if seat is None else self._seat(seat)

    def _seat(self, seat: int) -> int:
        if seat in range(self.players):
            return int(seat)
        with within("seat"):
            return whole_number(seat, 0, self.players - 1)

    def __str__(self) -> str:
        if not self.rounds:
            return repr(self)
        round = self.rounds[-1]
        return replace(self.view(None), bids=round.board.bids).picture(dict(enumerate(round.hands)))

    def __repr__(self) -> str:
        progress = f"round {len(self.rounds)} of {len(self.hand_sizes)}"
        return f"<Game {self.rules.preset}, {progress}, {self.phase}, totals {list(self.totals)}>"
