"""What tells two cards apart: the present trick, the card that is left, or what becomes of a third."""

from collections.abc import Iterator
from typing import NamedTuple

from tia.coach.claims import SELDOM, USUALLY, Event, Happening
from tia.coach.evidence import Evidence, per_cent
from tia.coach.facts import Facts
from tia.coach.sentences import Reason, Sentence
from tia.rules import Card

PLAIN_GAP = 0.2
"""From here on, two cards differ over the present trick in a way that a player would notice."""
SLACK = 0.05
"""How far a chance must be inside `usually` or `seldom`, for the noise of the playouts."""


class Cause(NamedTuple):
    weight: float
    theme: str
    reason: Reason


class Contrast:
    def __init__(self, evidence: Evidence, best: Card, other: Card) -> None:
        self._evidence, self._best, self._other = evidence, best, other
        self._facts = Facts(evidence.view)

    def reason(self) -> tuple[str, Reason]:
        """The theme and the sentences, which are none if no cause stands out."""
        goal, wants_more = self._goal()
        causes = list(self._for_more() if wants_more else self._for_fewer())
        if not causes:
            return "timing", ()
        _, theme, reason = max(causes, key=lambda cause: cause.weight)
        return theme, (*goal, *reason)

    def _goal(self) -> tuple[Reason, bool]:
        """What the other card fails at, and whether that is taking enough."""
        facts, best, other, chance = self._facts, self._best, self._other, self._evidence.chance
        if facts.bid_is_lost:
            pay = facts.tricks_pay()
            return (Sentence("lost-more" if pay > 0 else "lost-fewer"),) if pay else (), pay >= 0
        if facts.needs == 0:
            return (Sentence("want-none"),), False
        over, under = (chance(each, other) - chance(each, best) for each in _MISSES)
        if over > under and self._gap("over", other, best):
            hopes = {
                card: max(chance("card", each, card) for each in (best, other)) for card in facts.view.hand
            }
            cards = tuple(sorted(hopes, key=lambda card: -hopes[card])[: facts.needs + 1])
            named = facts.needs < len(cards) and hopes[cards[-1]] >= SELDOM and {best, other} & {*cards}
            kind = "surplus" if named else "fear-more"
            return (Sentence(kind, other, best, n=facts.needs, cards=cards),), False
        return (Sentence("want-more", n=facts.needs),), True

    def _for_more(self) -> Iterator[Cause]:
        best, other, view = self._best, self._other, self._evidence.view
        takes, gives_up = self._gap("this", best, other), self._gap("this", other, best)
        best_now, other_now = Event("this", best), Event("this", other)
        best_later, other_later = Event("card", other, best), Event("card", best, other)
        if takes >= PLAIN_GAP:
            fades = self._evidence.gap(best_now, best_later) >= PLAIN_GAP
            chance = self._sentence("now-or-never", best, other, best_now, best_later) if fades else ()
            yield Cause(takes, "take", (self._this_trick(best, other), *chance))
        if waits := self._sentence("better-later", best, other, other_later, other_now):
            gap = self._evidence.gap(other_later, other_now)
            if self._both_lose():
                yield Cause(gap, "waste", (*self._alike(), waits[0]._replace(kind="save-it")))
            elif takes < PLAIN_GAP:
                higher = self._facts.higher(other)
                outranked = (Sentence("outranked", card=other, n=higher),) * bool(higher)
                yield Cause(2 * gap, "timing", (*waits, *outranked))
        if keep := self._sentence("keep", other, best, other_later, best_later):
            gap, alike = self._evidence.gap(other_later, best_later), self._alike()
            if gives_up < PLAIN_GAP:
                theme = "overkill" if self._evidence.chance("this", best) > 0.5 else "waste"
                yield Cause(gap + 0.5 * bool(alike), theme, (*alike, *keep))
            elif gap > gives_up:
                yield Cause(gap - gives_up, "overkill", keep)
        if gives_up >= PLAIN_GAP and self._evidence.chance(*other_later) > 0.5:
            p = per_cent(self._evidence.chance(*other_later))
            yield Cause(0.01, "timing", (Sentence("two-chances", best, other, p=p),))
        if self._facts.is_last(best) and (gap := self._gap("trumps", best, other)):
            yield Cause(2 * gap, "void", self._after_each("void", "trumps", best, other))
        for card, gap in self._third_cards(best, other):
            if not view.trick and best.suit is view.trump and card.suit is not view.trump:
                yield Cause(1.5 * gap, "timing", self._after_each("draw", "card", best, other, card))
            elif not view.trick and best.suit is card.suit:
                yield Cause(gap, "timing", self._after_each("clears", "card", best, other, card))
            elif _is_below(other, card) and best.suit is not card.suit:
                yield Cause(1.5 * gap, "low-cards", self._after_each("guard", "card", best, other, card))
            else:
                yield Cause(gap / 2, "timing", self._after_each("helps", "card", best, other, card))

    def _for_fewer(self) -> Iterator[Cause]:
        best, other, evidence = self._best, self._other, self._evidence
        takes, ducks = self._gap("this", best, other), self._gap("this", other, best)
        best_later, other_later = Event("card", other, best), Event("card", best, other)
        wanted, leads = self._facts.needs > 0 and not self._facts.bid_is_lost, not evidence.view.trick
        if ducks:
            rule = self._no_hurry() if wanted else (Sentence("easier", best, other),) * leads
            yield Cause(ducks, "duck", (self._this_trick(other, best), *rule))
        if shed := self._sentence("shed", best, other, best_later, other_later):
            gap, alike = evidence.gap(best_later, other_later), self._alike()
            if takes < PLAIN_GAP:
                yield Cause(gap + 0.5 * bool(alike and not ducks), "shed", (*alike, *shed))
            elif not wanted:
                yield Cause(gap / 2, "shed", shed)
        if takes >= PLAIN_GAP and wanted and evidence.chance(*other_later) < SELDOM:
            first = Sentence("take-first", best, other, p=per_cent(evidence.chance(*other_later)))
            yield Cause(takes / 2, "low-cards", (first,))
        if safer := self._sentence("safer-now", best, other, best_later, Event("this", best)):
            if self._both_lose():
                safer = (*self._alike(), safer[0]._replace(kind="shed-it"))
            elif leads and _is_below(best, other) and self._facts.higher(best):
                safer = (safer[0]._replace(kind="low-first"),)
            yield Cause(evidence.gap(best_later, Event("this", best)), "shed", safer)
        if gap := self._gap("stuck", other, best):
            yield Cause(gap / 2, "low-cards", self._after_each("stuck", "stuck", other, best))
        for card, gap in self._third_cards(other, best):
            if _is_below(other, card) and best.suit is not card.suit:
                yield Cause(1.5 * gap, "low-cards", self._after_each("escape", "card", other, best, card))
            elif self._facts.is_last(best):
                yield Cause(1.5 * gap, "void", self._after_each("discard", "card", other, best, card))
            else:
                yield Cause(gap / 2, "timing", self._after_each("hinders", "card", other, best, card))

    def _no_hurry(self) -> Reason:
        chances = self._evidence.cards(self._best)
        del chances[self._best]
        cards = tuple(sorted(chances, key=lambda card: -chances[card])[: self._facts.needs])
        enough = len(cards) == self._facts.needs and chances[cards[-1]] >= USUALLY
        return (Sentence("no-hurry", self._best, cards=cards),) * enough

    def _alike(self) -> Reason:
        """That both do the same for the present trick, if they do."""
        both = self._best, self._other
        chances = [self._evidence.chance("this", card) for card in both]
        for kind, holds in (
            ("both-sure", all(map(self._facts.wins, both))),
            ("neither-can", all(map(self._facts.loses, both))),
            ("both-usually", min(chances) >= USUALLY + SLACK),
            ("neither-likely", max(chances) <= SELDOM - SLACK),
        ):
            if holds:
                return (Sentence(kind, *both),)
        return ()

    def _both_lose(self) -> bool:
        return any(each.kind.startswith("neither") for each in self._alike())

    def _this_trick(self, likelier: Card, other: Card) -> Sentence:
        first = "sure" if self._facts.wins(likelier) else "about"
        second = "never" if self._facts.loses(other) else "about"
        p, q = (per_cent(self._evidence.chance("this", card)) for card in (likelier, other))
        return Sentence(f"{first}-{second}", likelier, other, p=p, q=q)

    def _third_cards(self, a: Card, b: Card) -> Iterator[tuple[Card, float]]:
        """Those that take a trick more often after `a`."""
        for card in self._evidence.view.hand:
            if card not in (a, b) and (gap := self._gap("card", a, b, card)):
                yield card, gap

    def _gap(self, happening: Happening, a: Card, b: Card, subject: Card | None = None) -> float:
        return self._evidence.gap(Event(happening, a, subject), Event(happening, b, subject))

    def _after_each(
        self, kind: str, happening: Happening, a: Card, b: Card, card: Card | None = None
    ) -> Reason:
        return self._sentence(kind, a, b, Event(happening, a, card), Event(happening, b, card), card)

    def _sentence(
        self, kind: str, a: Card, b: Card, likelier: Event, other: Event, card: Card | None = None
    ) -> Reason:
        """None unless the first event is clearly likelier."""
        if not self._evidence.gap(likelier, other):
            return ()
        p, q = (per_cent(self._evidence.chance(*event)) for event in (likelier, other))
        return (Sentence(kind, a, b, card, p, q),)


_MISSES: tuple[Happening, Happening] = ("over", "under")


def _is_below(low: Card, high: Card) -> bool:
    return low.suit is high.suit and low.rank < high.rank
