"""One sentence about a move. Each states only what the view makes certain, so it may say little."""

from tia.bots.simple.aim import leader_after
from tia.bots.simple.forehead import chance_of_the_trick
from tia.coach.card_reasons import card_reason
from tia.coach.facts import Facts
from tia.rules import Move, Plural, Text, View, barred_bid
from tia.rules.cards import ACE, beats

KING = ACE - 1


def reason(view: View, move: Move) -> Text:
    """The fact of the position that speaks most for this legal move."""
    if len(view.legal) == 1:
        return Text("The rules leave you no other move.")
    facts = Facts(view)
    if not isinstance(move, int):
        return card_reason(facts, move)
    return _forehead_reason(facts, move) if view.shown else _bid_reason(facts, move)


def _forehead_reason(facts: Facts, bid: int) -> Text:
    view = facts.view
    # Who leads decides which suit counts, and that may hang on bids that are still to come.
    if view.rules.first_lead == "highest-bid" and view.bids.count(None) > 1:
        return Text("You can see every card in this trick but your own.")
    return Plural(
        "Of the {cards} cards that you cannot see, {n} would take the trick.",
        "Of the {cards} cards that you cannot see, {n} would take the trick.",
        round(chance_of_the_trick(view, bid) * len(facts.unseen)),
        cards=len(facts.unseen),
    )


def _bid_reason(facts: Facts, bid: int) -> Text:
    view, sure = facts.view, facts.sure_trumps()
    strong = [*facts.trumps, *(card for card in view.hand if card.rank >= KING and card not in facts.trumps)]
    claimed = sum(filter(None, view.bids))
    barred = barred_bid(view.rules, view.hand_size, view.bids)
    if sure and len(sure) == bid:
        return Plural(
            "No unseen trump beats {cards}, so you are sure of {n} trick.",
            "No unseen trump beats {cards}, so you are sure of {n} tricks.",
            bid,
            cards=sure,
        )
    if barred == len(strong) and abs(bid - barred) == 1:
        return Text("You bid last and may not say {barred}, since the bids would add up.", barred=barred)
    if bid < len(strong) and claimed >= view.hand_size:
        return Plural(
            "The others have already bid {n} trick, out of {tricks}.",
            "The others have already bid {n} tricks, out of {tricks}.",
            claimed,
            tricks=view.hand_size,
        )
    if bid > len(strong) and view.bids.count(None) == 1 and view.hand_size - claimed >= bid:
        return Plural(
            "The others have left {n} trick unclaimed.",
            "The others have left {n} tricks unclaimed.",
            view.hand_size - claimed,
        )
    if view.hand_size == 1:
        return _single_card_reason(facts)
    if bid < len(strong) and view.trump and not facts.trumps:
        return Text("You hold no trump, and even your highest cards can be trumped.")
    if bid < len(strong) and (beatable := [card for card in strong if facts.higher(card)]):
        return Text("{cards} can still lose to a higher card of the same suit.", cards=beatable)
    if not strong:
        return Text("You hold no trump, ace or king.") if view.trump else Text("You hold no ace or king.")
    if view.trump:
        return Text("Of trumps, aces and kings you hold {cards}.", cards=strong)
    return Text("There is no trump, and of aces and kings you hold {cards}.", cards=strong)


def _single_card_reason(facts: Facts) -> Text:
    view, [card] = facts.view, facts.view.hand
    beaten_by = sum(beats(other, card, view.trump) for other in facts.unseen)
    if card.suit is view.trump or (
        view.rules.first_lead != "highest-bid" and leader_after(view, 0) == view.seat
    ):
        return Plural(
            "Of the {cards} cards that you cannot see, {n} beats {card}.",
            "Of the {cards} cards that you cannot see, {n} beat {card}.",
            beaten_by,
            cards=len(facts.unseen),
            card=card,
        )
    return Text("{card} is not a trump, so it can win only if its suit is led.", card=card)
