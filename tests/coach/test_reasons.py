"""Every sentence's claims are held to the position: by the rules, by real play, or by other deals."""

import json
import random
import re
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings

from tests.support.games import after, dealt, new_games, random_game, redealt
from tia.bots.search import Search
from tia.coach import THEMES, Grade, Review, hint, steps, worded, work_out
from tia.coach.claims import Event
from tia.coach.evidence import Evidence
from tia.coach.judging import judge
from tia.coach.sentences import FORMS, Sentence
from tia.locale import LANGUAGES
from tia.records import Record
from tia.rules import Card
from tia.rules.inference import unseen_cards

CASES = Path(__file__).parents[1] / "cases/reviews"
NOISE = 0.2


class Position:
    def __init__(self, game, seat):
        self.game, self.seat, self.view = game, seat, game.view(seat)
        self.needs = (self.view.bids[seat] or 0) - self.view.tricks[seat]
        self.claimed = sum(filter(None, self.view.bids))

    @cached_property
    def evidence(self):
        search = Search(self.view, seed=99)
        return Evidence(search, search.run(600))

    def chance(self, event):
        return self.evidence.chance(*event)

    def points(self, move):
        outcomes = self.evidence.outcomes
        return outcomes.points[outcomes.moves.index(move)].mean() / max(outcomes.points.std(), 1)

    def takes(self, event):
        """Whether it takes this trick in the real deal, under some random play."""
        assert event.happening == "this"
        done, found = sum(self.view.tricks), set()
        for seed in range(8):
            games = random_game(self.game.play(event.after, self.seat), seed)
            board = next(b for game in games if sum((b := game.rounds[0].board).tricks) > done)
            found.add(board.last_trick.winner == self.seat)
        return found

    def higher(self, card):
        return sum(other.suit is card.suit and other.rank > card.rank for other in unseen_cards(self.view))

    def pays(self, sign):
        taken, stakes = self.view.tricks[self.seat], self.view.stakes()
        reach = range(taken, taken + len(self.view.hand) + 1)
        return all(
            sign * (b - a) > 0 for a, b in pairwise(stakes.points(self.needs + taken, n) for n in reach)
        )


CHECKS = {
    "sure": lambda at, event: at.takes(event) == {True} and at.chance(event) == 1,
    "never": lambda at, event: at.takes(event) == {False} and at.chance(event) == 0,
    "usually": lambda at, event: at.chance(event) > 0.5,
    "seldom": lambda at, event: at.chance(event) < 0.5,
    "may": lambda at, *events: max(map(at.chance, events)) > 0.1,
    "about": lambda at, event, stated: abs(at.chance(event) - stated / 100) <= NOISE,
    "more": lambda at, one, other: at.chance(one) > at.chance(other) - 0.02,
    "richer": lambda at, one, other: at.points(one) > at.points(other) - 0.05,
    "even": lambda at, one, other: abs(at.points(one) - at.points(other)) < 0.25,
    "forced": lambda at: len(at.view.legal) == 1,
    "alike": lambda at: len({(card.suit, at.higher(card)) for card in at.view.legal}) == 1,
    "needs": lambda at, n: at.needs == n,
    "lost": lambda at: not 0 <= at.needs <= len(at.view.hand),
    "tricks-pay": Position.pays,
    "lead": lambda at: not at.view.trick,
    "trump-lead": lambda at, card: not at.view.trick and card.suit is at.view.trump,
    "held": lambda at, card: card in at.view.hand,
    "last": lambda at, card: [each for each in at.view.hand if each.suit is card.suit] == [card],
    "below": lambda at, low, high: low.suit is high.suit and low.rank < high.rank and high in at.view.hand,
    "same-suit": lambda at, one, other: one.suit is other.suit,
    "side": lambda at, card: at.view.trump in {each.suit for each in unseen_cards(at.view)} - {card.suit},
    "higher": lambda at, card, n: at.higher(card) > 0 and n in (None, at.higher(card)),
    "claimed": lambda at, n: at.claimed == n,
    "overbooked": lambda at, bid: at.claimed + bid > at.view.hand_size,
    "unclaimed": lambda at, n: at.view.bids.count(None) == 1 and at.view.hand_size - at.claimed == n,
}


def check(position, reason):
    for language in LANGUAGES.values():
        assert not re.search(r"[{}]|None", language.say(worded(reason)))
    for sentence in reason:
        for kind, terms in sentence.claims:
            assert CHECKS[kind](position, *terms), (kind, terms, str(worded(reason)), str(position.view))


@pytest.mark.parametrize("kind", FORMS)
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_whatever_a_sentence_names_is_in_a_claim_that_has_a_check(kind, language):
    sentence = Sentence(kind, "<a>", "<b>", "<card>", 701, 702, 703, ("<one>", "<two>"))
    named = set(re.findall(r"<\w+>|70\d", language.say(sentence.text()).replace("704", "703")))
    claimed = set(re.findall(r"<\w+>|70\d", repr(sentence.claims)))
    # Which move to make is the advice itself.
    assert named - {"<a>", "<b>"} <= claimed
    assert {claim.kind for claim in sentence.claims} <= CHECKS.keys()
    assert sentence.claims


@pytest.mark.slow
@settings(max_examples=25)
@given(game=new_games(most_rounds=1))
def test_every_claim_of_a_review_and_of_a_hint_is_true(game):
    chance = random.Random(0)
    moments = [moment for moment in random_game(game) if moment.to_move]
    for moment in chance.sample(moments, min(len(moments), 4)):
        position = Position(moment, moment.to_move[0])
        decision = judge(position.view, chance.choice(position.view.legal))
        if decision.grade is not Grade.GOOD:
            check(position, decision.reason)
            named = re.findall(r"[♠♥♦♣]?\w+", str(worded(decision.reason)))
            assert {str(decision.move), str(decision.best)} <= set(named)
            assert decision.theme in THEMES
        if chance.random() < 0.3:
            advice = hint(position.view)
            check(position, advice.reason)
            assert judge(position.view, advice.move).grade in (Grade.GOOD, Grade.INACCURACY)


def test_a_cards_chance_is_that_of_real_play_also_among_touching_cards():
    """The search plays the lowest of a run for all of it."""
    game = after(dealt("SK SQ H2", "H5 H6 D3", "D8 C2 C3", turn_up="SA"), 2, 0, 0)
    search = Search(game.view(0))
    evidence = Evidence(search, search.run(64))
    for led in (Card("SK"), Card("SQ")):
        assert [evidence.chance("card", led, Card(card)) for card in ("SK", "SQ")] == [1, 1]
        assert evidence.gap(Event("this", led), Event("this", Card("H2"))) > 0.5


def test_two_winners_are_told_apart_by_the_card_that_is_left():
    game = after(dealt("C2 C3", "C5 C6", "CA CT", trump=["none"], hook_from=None), 0, 0, 2, "C2", "C5")
    decision = judge(game.view(2), Card("CA"))
    assert decision.theme == "overkill"
    assert "♣10 takes this trick as surely as ♣A. Play ♣10 and keep ♣A" in str(worded(decision.reason))


@pytest.mark.parametrize("path", sorted(CASES.glob("*.json")), ids=lambda path: path.stem)
def test_the_slips_of_real_games_get_a_cause_and_no_hint_there_is_a_mistake(path):
    record = Record.loads(path.read_text("utf-8"))
    todo = [step for step in steps(record, record.players.index("Anna")) if step.move is not None]
    review = Review.of(map(work_out, todo))
    assert not {each.kind for moment in review.moments for each in moment.reason} & {"chances", "richer"}
    assert Review.from_json(json.loads(json.dumps(review.to_json()))) == review
    seat = record.players.index("Anna")
    views = [step.view for step in todo if isinstance(step.move, int)] + [record.game.view(seat)]
    assert {judge(view, hint(view).move).grade for view in views if view.legal} == {Grade.GOOD}


def test_redealing_the_hidden_cards_changes_no_reason():
    game = after(dealt("SA H3 D4", "SK D9 C2", "C4 H8 D5", turn_up="SQ"))
    decisions = [judge(each.view(0), 0) for each in (game, redealt(game, 0), redealt(game, 0, seed=1))]
    assert decisions[0].reason
    assert decisions[0].cards[Card("SA")] == 1
    assert decisions[1:] == decisions[:2]
