"""Why one move and not another: what differs between them in the playouts, and the habit that it shows."""

from typing import NamedTuple

from tia.coach.card_reasons import Contrast
from tia.coach.claims import Event, Happening
from tia.coach.evidence import Evidence, per_cent
from tia.coach.facts import Facts
from tia.coach.grading import Sacrifice
from tia.coach.sentences import Reason, Sentence
from tia.rules import Card, Move


class Finding(NamedTuple):
    theme: str
    reason: Reason


def contrast(evidence: Evidence, best: Move, other: Move) -> Finding:
    if isinstance(best, Card) and isinstance(other, Card):
        theme, reason = Contrast(evidence, best, other).reason()
    else:
        theme = "overbid" if int(other) > int(best) else "underbid"
        reason = _bid_reason(evidence, int(best), int(other))
    return Finding(theme, reason or _bare(evidence, best, other))


def sacrifice_reason(evidence: Evidence, kind: Sacrifice, move: Move, richer: Move) -> Reason:
    if kind == "win":
        return (Sentence("wins", move, richer),)
    rivals = (seat for seat in range(evidence.view.players) if seat != evidence.view.seat)
    chances = {seat: [evidence.chance("rival", each, seat) for each in (richer, move)] for seat in rivals}
    seat = max(chances, key=lambda seat: chances[seat][0] - chances[seat][1])
    p, q = map(per_cent, chances[seat])
    return (Sentence("spoils", richer, move, p=p, q=q, n=seat),) if p > q else ()


def _bare(evidence: Evidence, best: Move, other: Move) -> Reason:
    return _figures(evidence, "chances", "made", best, other) or (Sentence("richer", best, other),)


def _figures(evidence: Evidence, kind: str, happening: Happening, a: Move, b: Move) -> Reason:
    if not evidence.gap(Event(happening, a), Event(happening, b)):
        return ()
    p, q = (per_cent(evidence.chance(happening, each)) for each in (a, b))
    return (Sentence(kind, a, b, p=p, q=q),)


def _bid_reason(evidence: Evidence, best: int, other: int) -> Reason:
    """The card at the edge of the higher bid is the one that the two bids disagree about."""
    view, higher = evidence.view, max(best, other)
    if not view.hand:
        return (Sentence("unseen", best, other, p=per_cent(evidence.chance("any", best))),)
    chances = evidence.cards(higher)
    counted = tuple(sorted(chances, key=lambda card: (-chances[card], -card.rank))[:higher])
    edge, claimed = counted[-1], sum(filter(None, view.bids))
    count = Sentence("", best, other, edge, per_cent(chances[edge]), cards=counted)
    made, left = _figures(evidence, "oftener-made", "made", best, other), view.hand_size - claimed
    if other > best:
        table = [Sentence("claimed", b=other, n=claimed)] * (other > left + 1)
        count = count._replace(kind="counts-on-all" if other > 1 else "counts-on")
        figures = made or _figures(evidence, "falls-short", "under", other, best)
        cause = (
            (Sentence("ducks-easily", best, other),)
            if made and count.p >= 45
            else _weakness(Facts(view), edge)
        )
        return (*table, count, *(() if table else cause), *figures)
    table = [Sentence("unclaimed", n=left)] * (view.bids.count(None) == 1 and left >= best)
    count = count._replace(kind="leaves-out-one" if best > 1 else "leaves-out")
    return (*table, count, *(made or _figures(evidence, "goes-over", "over", other, best)))


def _weakness(facts: Facts, card: Card) -> Reason:
    trump = facts.view.trump
    if (higher := facts.higher(card)) > (card.suit is not trump):
        return (Sentence("outranked", card=card, n=higher),)
    may_be_trumped = card.suit is not trump and any(other.suit is trump for other in facts.unseen)
    return (Sentence("may-be-trumped", card=card),) * may_be_trumped
