"""Every sentence that the coach can say of a move: its words, and beside them all that they claim."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, NamedTuple

from tia.coach.claims import Claim, Event, Happening
from tia.rules import Move, Plural, Text, read_move
from tia.rules.view import move_to_json


class Sentence(NamedTuple):
    """`a` and `b` are two moves, `p` and `q` are per cents, and `n` is a count or a seat."""

    kind: str
    a: Move | None = None
    b: Move | None = None
    card: Move | None = None
    p: int = 0
    q: int = 0
    n: int = 0
    cards: tuple[Move, ...] = ()

    def text(self, names: Sequence[str] = ()) -> Text:
        words = copy(FORMS[self.kind].words)
        name = names[self.n] if self.n < len(names) else Text("Seat {number}", number=self.n + 1)
        words.values = self._asdict() | {"name": name}
        if isinstance(words, Plural):
            words.n = self.n
        return words

    @property
    def claims(self) -> list[Claim]:
        return FORMS[self.kind].claims(self)

    def to_json(self) -> list[Any]:
        moves = (None if each is None else move_to_json(each) for each in (self.a, self.b, self.card))
        return [self.kind, *moves, self.p, self.q, self.n, list(map(move_to_json, self.cards))]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Sentence":
        kind, *moves, p, q, n, cards = data
        a, b, card = (None if each is None else read_move(each) for each in moves)
        return cls(kind, a, b, card, p, q, n, tuple(map(read_move, cards)))


Reason = tuple[Sentence, ...]


def worded(reason: Reason, names: Sequence[str] = ()) -> Text:
    first, *rest = reason
    if not rest:
        return first.text(names)
    return Text("{first} {then}", first=first.text(names), then=worded(tuple(rest), names))


class Form(NamedTuple):
    words: Text
    claims: Callable[[Any], list[Claim]]


def _claim(kind: str, *terms: Event | Move | None) -> Claim:
    return Claim(kind, terms)


def _this(s: Any, first: str, second: str) -> list[Claim]:
    """How likely each of the two cards is to take this trick."""
    a, b = Event("this", s.a), Event("this", s.b)
    each = [_claim(first, a, *[s.p] * (first == "about")), _claim(second, b, *[s.q] * (second == "about"))]
    return each if first == second != "about" else [*each, _claim("more", a, b)]


def _gap(likelier: Event, other: Event, s: Any) -> list[Claim]:
    return [_claim("about", likelier, s.p), _claim("about", other, s.q), _claim("more", likelier, other)]


def _after_each(happening: Happening, s: Any, subject: Move | None = None) -> list[Claim]:
    return _gap(Event(happening, s.a, subject), Event(happening, s.b, subject), s)


def _kept(s: Any) -> list[Claim]:
    """`a` wins later when `b` is played now, more often than the other way round."""
    return _gap(Event("card", s.b, s.a), Event("card", s.a, s.b), s)


def _safer_now(s: Any) -> list[Claim]:
    return _gap(Event("card", s.b, s.a), Event("this", s.a), s)


def _counted(s: Any, bid: int) -> list[Claim]:
    return [*(_claim("held", card) for card in s.cards), _claim("about", Event("card", bid, s.card), s.p)]


FORMS = {
    "forced": Form(Text("The rules leave you no other move."), lambda s: [_claim("forced")]),
    "alike": Form(
        Text("The cards that you may play are all as good as each other."), lambda s: [_claim("alike")]
    ),
    "even": Form(Text("{a} and {b} are about as good here."), lambda s: [_claim("even", s.a, s.b)]),
    # What the seat is after.
    "want-none": Form(Text("You want no more tricks."), lambda s: [_claim("needs", 0)]),
    "want-more": Form(
        Plural("You need {n} more trick.", "You need {n} more tricks.", 1), lambda s: [_claim("needs", s.n)]
    ),
    "fear-more": Form(
        Plural(
            "You need only {n} more trick, and the danger is one too many.",
            "You need only {n} more tricks, and the danger is one too many.",
            1,
        ),
        lambda s: [_claim("needs", s.n), _claim("more", Event("over", s.a), Event("over", s.b))],
    ),
    "surplus": Form(
        Plural(
            "You need only {n} more trick, but {cards} could each win one.",
            "You need only {n} more tricks, but {cards} could each win one.",
            1,
        ),
        lambda s: [
            _claim("needs", s.n),
            _claim("more", Event("over", s.a), Event("over", s.b)),
            *(_claim("may", Event("card", s.a, card), Event("card", s.b, card)) for card in s.cards),
        ],
    ),
    "lost-more": Form(
        Text("Your bid is gone, but tricks still score."), lambda s: [_claim("lost"), _claim("tricks-pay", 1)]
    ),
    "lost-fewer": Form(
        Text("Your bid is gone, and each trick costs points."),
        lambda s: [_claim("lost"), _claim("tricks-pay", -1)],
    ),
    # The present trick.
    "both-sure": Form(Text("{a} takes this trick as surely as {b}."), lambda s: _this(s, "sure", "sure")),
    "both-usually": Form(
        Text("{a} usually takes this trick, as {b} does."), lambda s: _this(s, "usually", "usually")
    ),
    "neither-can": Form(
        Text("Neither {a} nor {b} can take this trick."), lambda s: _this(s, "never", "never")
    ),
    "neither-likely": Form(
        Text("Neither {a} nor {b} is likely to take this trick."), lambda s: _this(s, "seldom", "seldom")
    ),
    "sure-never": Form(
        Text("{a} is sure to take this trick, and {b} cannot."), lambda s: _this(s, "sure", "never")
    ),
    "sure-about": Form(
        Text("{a} is sure to take this trick, and {b} does {q}% of the time."),
        lambda s: _this(s, "sure", "about"),
    ),
    "about-never": Form(
        Text("{a} takes this trick {p}% of the time, and {b} cannot."), lambda s: _this(s, "about", "never")
    ),
    "about-about": Form(
        Text("{a} takes this trick {p}% of the time, and {b} {q}%."), lambda s: _this(s, "about", "about")
    ),
    # Which card is left.
    "keep": Form(
        Text("Play {b} and keep {a}: it takes a later trick {p}% of the time, and {b} {q}%."), _kept
    ),
    "shed": Form(Text("Get rid of {a} now: kept, it takes a trick {p}% of the time, and {b} {q}%."), _kept),
    "shed-it": Form(
        Text("Get rid of {a} now: kept, it takes a trick {p}% of the time."),
        _safer_now,
    ),
    "save-it": Form(
        Text("Give up {a} and keep {b}, which takes a later trick {p}% of the time."),
        lambda s: _gap(Event("card", s.a, s.b), Event("this", s.b), s),
    ),
    "no-hurry": Form(
        Text("You can afford to lose it with {a}, and count on {cards} later."),
        lambda s: [_claim("usually", Event("card", s.a, card)) for card in s.cards],
    ),
    "easier": Form(
        Text("To lose the lead, play the card that is easiest to beat: {a}."),
        lambda s: [_claim("lead"), _claim("more", Event("this", s.b), Event("this", s.a))],
    ),
    "now-or-never": Form(
        Text("Take the chance: kept for later, {a} wins only {q}% of the time."),
        lambda s: _gap(Event("this", s.a), Event("card", s.b, s.a), s),
    ),
    "take-first": Form(
        Text("Take a trick now with {a}, and duck later with {b}, which then wins only {p}% of the time."),
        lambda s: [_claim("about", Event("card", s.a, s.b), s.p)],
    ),
    "better-later": Form(
        Text("{b} does better if it waits: it wins {p}% of the time after {a}, and {q}% now."),
        lambda s: _gap(Event("card", s.a, s.b), Event("this", s.b), s),
    ),
    "safer-now": Form(
        Text("Play {a} while it can still lose: it wins {q}% of the time now, but {p}% if {b} goes first."),
        _safer_now,
    ),
    "low-first": Form(
        Text(
            "Lead {a} while higher cards of its suit are out: it wins {q}% now, but {p}% once {b} has gone."
        ),
        lambda s: [_claim("lead"), _claim("below", s.a, s.b), _claim("higher", s.a, None), *_safer_now(s)],
    ),
    "two-chances": Form(
        Text("Try {a} first: {b} is still there, and takes a later trick {p}% of the time."),
        lambda s: [_claim("about", Event("card", s.a, s.b), s.p)],
    ),
    # What becomes of a third card.
    "escape": Form(
        Text(
            "Play {b}, and keep {a} to duck with when its suit is led. "
            "Without {a}, {card} wins {p}% of the time, and otherwise {q}%."
        ),
        lambda s: [_claim("below", s.a, s.card), *_after_each("card", s, s.card)],
    ),
    "guard": Form(
        Text(
            "Play {a}, and keep {b} to go under a higher card of its suit. "
            "Then {card} survives to win {p}% of the time, and otherwise {q}%."
        ),
        lambda s: [_claim("below", s.b, s.card), *_after_each("card", s, s.card)],
    ),
    "discard": Form(
        Text(
            "{b} is your last card of its suit, so you may get to throw {card} away. Then {card} wins "
            "{q}% of the time, against {p}% after {a}."
        ),
        lambda s: [_claim("last", s.b), *_after_each("card", s, s.card)],
    ),
    "draw": Form(
        Text("Leading {a} draws trumps, so {card} takes a trick {p}% of the time, against {q}% after {b}."),
        lambda s: [_claim("trump-lead", s.a), *_after_each("card", s, s.card)],
    ),
    "clears": Form(
        Text("Lead {a} to draw out its suit. Then {card} wins {p}% of the time, against {q}% after {b}."),
        lambda s: [_claim("lead"), _claim("same-suit", s.a, s.card), *_after_each("card", s, s.card)],
    ),
    "helps": Form(
        Text(
            "{a} first gives {card} a better chance: it takes a trick {p}% of the time, and {q}% after {b}."
        ),
        lambda s: _after_each("card", s, s.card),
    ),
    "hinders": Form(
        Text("{card} is the card to lose: it takes a trick {p}% of the time after {a}, and {q}% after {b}."),
        lambda s: _after_each("card", s, s.card),
    ),
    "void": Form(
        Text(
            "{a} is your last card of its suit, so you trump a later trick {p}% of the time, "
            "against {q}% after {b}."
        ),
        lambda s: [_claim("last", s.a), *_after_each("trumps", s)],
    ),
    "stuck": Form(
        Text(
            "After {a} you are left on lead, with a card that wins, and go over {p}% of the time. "
            "After {b} it is {q}%."
        ),
        lambda s: _after_each("stuck", s),
    ),
    # Bids.
    "claimed": Form(
        Plural(
            "The others have bid {n} trick already, which leaves too few for {b}.",
            "The others have bid {n} tricks already, which leaves too few for {b}.",
            1,
        ),
        lambda s: [_claim("claimed", s.n), _claim("overbooked", s.b)],
    ),
    "unclaimed": Form(
        Plural(
            "The others have left {n} trick unclaimed, and somebody must take it.",
            "The others have left {n} tricks unclaimed, and somebody must take them.",
            1,
        ),
        lambda s: [_claim("unclaimed", s.n)],
    ),
    "counts-on": Form(
        Text("Bid {a}, not {b}: your best hope is {card}, and it wins {p}% of the time even if you try."),
        lambda s: _counted(s, s.b),
    ),
    "counts-on-all": Form(
        Text("Bid {a}, not {b}: that counts on {cards}, and {card} wins {p}% of the time even if you try."),
        lambda s: _counted(s, s.b),
    ),
    "leaves-out": Form(
        Text("Bid {a}, not {b}: count {card}, which wins {p}% of the time if you want it to."),
        lambda s: _counted(s, s.a),
    ),
    "leaves-out-one": Form(
        Text("Bid {a}, not {b}: count {cards}. {card} wins {p}% of the time if you want it to."),
        lambda s: _counted(s, s.a),
    ),
    "may-be-trumped": Form(
        Text("{card} is no trump, so it can be trumped."), lambda s: [_claim("side", s.card)]
    ),
    "ducks-easily": Form(
        Text("With this hand it is easier to lose tricks than to be sure of them."),
        lambda s: [_claim("more", Event("made", s.a), Event("made", s.b))],
    ),
    "outranked": Form(
        Plural("{n} unseen card of its suit beats {card}.", "{n} unseen cards of its suit beat {card}.", 1),
        lambda s: [_claim("higher", s.card, s.n)],
    ),
    "unseen": Form(
        Text("Bid {a}, not {b}: by the cards and bids that you see, yours wins {p}% of the time."),
        lambda s: [_claim("about", Event("any", s.a), s.p)],
    ),
    "oftener-made": Form(
        Text("A bid of {a} is made {p}% of the time, and a bid of {b} only {q}%."),
        lambda s: _after_each("made", s),
    ),
    "falls-short": Form(
        Text("A bid of {a} falls short {p}% of the time, and a bid of {b} only {q}%."),
        lambda s: _after_each("under", s),
    ),
    "goes-over": Form(
        Text("A bid of {a} goes over {p}% of the time, and a bid of {b} only {q}%."),
        lambda s: _after_each("over", s),
    ),
    # For the others' points, and where nothing else tells two moves apart.
    "spoils": Form(
        Text("{b} spoils a bid: {name} makes it {q}% of the time, against {p}% after {a}."),
        lambda s: _after_each("rival", s, s.n),
    ),
    "wins": Form(
        Text("{a} scores less on average than {b}, but it wins the game more often."),
        lambda s: [_claim("richer", s.b, s.a), _claim("more", Event("win", s.a), Event("win", s.b))],
    ),
    "chances": Form(
        Text("After {a} you make your bid {p}% of the time, and after {b} {q}%."),
        lambda s: _after_each("made", s),
    ),
    "richer": Form(
        Text("{a} brings more points on average than {b}."), lambda s: [_claim("richer", s.a, s.b)]
    ),
}
BARE = ("chances", "richer")
"""The sentences that give figures and no cause."""
