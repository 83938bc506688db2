"""The sentence for a card: what the seat needs, and what the card is certain to do about it."""

from itertools import pairwise

from tia.coach.facts import Facts
from tia.rules import Card, Plural, Text


def card_reason(facts: Facts, card: Card) -> Text:
    if facts.all_alike():
        return Text("The cards that you may play are all as good as each other.")
    if not 0 <= facts.needs <= len(facts.view.hand):
        return _bid_lost(facts)
    return _wanting_tricks(facts, card) if facts.needs else _wanting_none(facts, card)


def _bid_lost(facts: Facts) -> Text:
    reachable = range(facts.taken, facts.taken + len(facts.view.hand) + 1)
    stakes = facts.view.stakes()
    points = [stakes.points(facts.bid, tricks) for tricks in reachable]
    if all(fewer < more for fewer, more in pairwise(points)):
        return Text("Your bid can no longer be made, but each trick still adds to your score.")
    if all(fewer > more for fewer, more in pairwise(points)):
        return Text("Your bid can no longer be made, and each further trick costs you points.")
    return Text("Your bid can no longer be made.")


def _wanting_none(facts: Facts, card: Card) -> Text:
    legal = list(map(Card, facts.view.legal))
    if facts.loses(card):
        safe = [other for other in legal if facts.loses(other)]
        if len(safe) > 1 and all(other.rank < card.rank for other in safe if other is not card):
            return Text(
                "You want no more tricks, and {card} is your highest card that cannot take this one.",
                card=card,
            )
        return Text("You want no more tricks, and {card} cannot take this one.", card=card)
    if all(map(facts.wins, legal)):
        return Text("You want no more tricks, but any card that you may play takes this one.")
    if facts.higher(card) and not facts.lower(card):
        return Text(
            "You want no more tricks, and every unseen card of its suit is higher than {card}.", card=card
        )
    if facts.higher(card) and not facts.wins(card):
        return Plural(
            "You want no more tricks, and {n} unseen card of its suit is higher than {card}.",
            "You want no more tricks, and {n} unseen cards of its suit are higher than {card}.",
            facts.higher(card),
            card=card,
        )
    return Text("You have exactly the tricks that you bid.")


def _wanting_tricks(facts: Facts, card: Card) -> Text:
    view, needs = facts.view, facts.needs
    if facts.wins(card):
        return Plural(
            "You need {n} more trick, and {card} is sure to take this one.",
            "You need {n} more tricks, and {card} is sure to take this one.",
            needs,
            card=card,
        )
    if len(sure := facts.sure_trumps(without=card)) >= needs:
        return Plural(
            "You need {n} more trick, and can count on {cards} for that later.",
            "You need {n} more tricks, and can count on {cards} for those later.",
            needs,
            cards=sure[:needs],
        )
    if facts.loses(card):
        return _letting_go(facts, card)
    if view.trick and card.suit is not view.trick[0].card.suit:
        return Plural(
            "You need {n} more trick, and with none of the suit led you can trump.",
            "You need {n} more tricks, and with none of the suit led you can trump.",
            needs,
        )
    if not facts.higher(card):
        return Plural(
            "You need {n} more trick, and no unseen card of its suit is higher than {card}.",
            "You need {n} more tricks, and no unseen card of its suit is higher than {card}.",
            needs,
            card=card,
        )
    if not view.trick and card.suit is view.trump:
        return Text("Leading trump makes everyone who holds a trump play one.")
    if _opens_a_suit_to_trumping(facts, card):
        return _may_trump_later(card)
    if view.trick:
        return Plural(
            "You need {n} more trick, and {card} beats what has been played to this one so far.",
            "You need {n} more tricks, and {card} beats what has been played to this one so far.",
            needs,
            card=card,
        )
    return _keeping(facts, card)


def _letting_go(facts: Facts, card: Card) -> Text:
    if _opens_a_suit_to_trumping(facts, card):
        return _may_trump_later(card)
    others = [Card(other) for other in facts.view.legal if other is not card]
    if all(map(facts.loses, others)):
        if all(other.rank > card.rank for other in others):
            return Text(
                "You cannot take this trick, and {card} is the lowest card that you may play.", card=card
            )
        if all(other.rank < card.rank for other in others) and 2 * facts.needs < len(facts.view.hand):
            return Plural(
                "You need only {n} more trick, and {card} can go here without taking one.",
                "You need only {n} more tricks, and {card} can go here without taking one.",
                facts.needs,
                card=card,
            )
    return _keeping(facts, card)


def _keeping(facts: Facts, card: Card) -> Text:
    tops = [other for other in facts.view.hand if other is not card and not facts.higher(other)]
    if tops:
        return Plural(
            "This keeps {cards} for later, which no unseen card of the same suit beats.",
            "This keeps {cards} for later, which no unseen cards of the same suits beat.",
            len(tops),
            cards=tops,
        )
    return Plural(
        "You need {n} more trick, out of the {left} still to be taken.",
        "You need {n} more tricks, out of the {left} still to be taken.",
        facts.needs,
        left=len(facts.view.hand),
    )


def _opens_a_suit_to_trumping(facts: Facts, card: Card) -> bool:
    is_last = [other for other in facts.view.hand if other.suit is card.suit] == [card]
    can_be_led = facts.higher(card) + facts.lower(card) > 0
    return is_last and can_be_led and card not in facts.trumps and bool(facts.trumps)


def _may_trump_later(card: Card) -> Text:
    return Text(
        "{card} is the last of its suit in your hand, so you can trump if that suit is led later.", card=card
    )
