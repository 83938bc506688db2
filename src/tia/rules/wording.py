"""The rules in force, in words."""

from collections.abc import Sequence
from itertools import groupby

from tia.rules.cards import ACE, Suit
from tia.rules.house import SHORT_PACK_EACH, Rules
from tia.rules.paper import packs_needed, paper_trump
from tia.rules.refusals import explain
from tia.rules.scoring import Occasion, Scoring, occasions
from tia.rules.text import Plural, Text

__all__ = [
    "PRESET_NAMES",
    "describe",
    "example_round",
    "explain",
    "scoring_rules",
    "suit_name",
    "summary",
    "worked_score",
]

PRESET_NAMES = {
    "tia": Text("Tía"),
    "blackout": Text("Blackout"),
    "nomination": Text("Nomination Whist"),
    "kachuful": Text("Kachuful"),
    "plump": Text("Plump"),
    "romanian": Text("Romanian Whist"),
}

_SUIT_NAMES = {
    Suit.SPADES: Text("spades"),
    Suit.HEARTS: Text("hearts"),
    Suit.DIAMONDS: Text("diamonds"),
    Suit.CLUBS: Text("clubs"),
    None: Text("no trump"),
}

_FIRST_LEADS = {
    "left-of-dealer": Text("The player left of the dealer leads to the first trick."),
    "dealer": Text("The dealer leads to the first trick."),
    "highest-bid": Text(
        "The highest bidder leads to the first trick; of equal bids, the first from the dealer's left."
    ),
}


def suit_name(suit: Suit | None) -> Text:
    return _SUIT_NAMES[suit]


def describe(rules: Rules, players: int, on_paper: tuple[int, ...] = ()) -> dict[str, list[Text]]:
    """All the rules in force, under `deal`, `trump`, `bidding`, `play` and `scoring`.

    `on_paper` has the hand sizes of a game with real cards, which may have more players and two packs.
    """
    sizes = on_paper or rules.schedule(players)
    return {
        "deal": _deal(rules, players, sizes),
        "trump": _trump(rules, players, sizes),
        "bidding": _bidding(rules, sizes),
        "play": _play(rules),
        "scoring": [
            *scoring_rules(rules),
            *worked_score(rules.scoring, example_round(sizes, players)),
            Text("The highest total wins; a tie is shared."),
        ],
    }


def summary(rules: Rules, players: int, on_paper: tuple[int, ...] = ()) -> list[Text]:
    """The rounds, whatever else differs from the standard game, and a worked score."""
    ours, standard = describe(rules, players, on_paper), describe(Rules(), 4 if on_paper else players)
    usual = {str(sentence) for sentences in standard.values() for sentence in sentences}
    rounds, *others = (sentence for topic in ("deal", "trump", "bidding", "play") for sentence in ours[topic])
    unusual = [sentence for sentence in others if str(sentence) not in usual]
    example = example_round(on_paper or rules.schedule(players), players)
    return [rounds, *unusual, *scoring_rules(rules), *worked_score(rules.scoring, example)]


def scoring_rules(rules: Rules) -> list[Text]:
    """The formulas and the streak, if there are any. Terms are clear from a worked score."""
    formulas, sentences = rules.scoring.formulas, list[Text]()
    if made := formulas.get("made"):
        sentences.append(Text("A bid that is made scores {formula}.", formula=" ".join(made.text.split())))
    if missed := formulas.get("missed"):
        sentences.append(
            Text("A bid that is missed scores {formula}.", formula=" ".join(missed.text.split()))
        )
    if not (streak := rules.streak):
        return sentences
    if streak.made:
        sentences.append(
            Text(
                "For every {length} bids made in a row: {points:+}.", length=streak.length, points=streak.made
            )
        )
    if streak.missed:
        sentences.append(
            Text(
                "For every {length} bids missed in a row: {points:+}.",
                length=streak.length,
                points=streak.missed,
            )
        )
    if streak.least_cards > 1 and (streak.made or streak.missed):
        sentences.append(
            Text(
                "A round of fewer than {least} cards neither counts in a run nor breaks it.",
                least=streak.least_cards,
            )
        )
    return sentences


def example_round(sizes: Sequence[int], players: int) -> Occasion:
    """The first of the largest rounds."""
    return max(occasions(sizes, players), key=lambda occasion: occasion.cards)


def worked_score(scoring: Scoring, occasion: Occasion) -> list[Text]:
    bid = min(3, occasion.cards)
    lines: list[Text] = [
        Plural(
            "Bid {bid}, took {tricks}: {n} point.",
            "Bid {bid}, took {tricks}: {n} points.",
            scoring.points(said, took, occasion),
            bid=said,
            tricks=took,
        )
        for said, took in ((bid, bid), (bid, bid // 2), (0, 0))
    ]
    if all(formula.names.isdisjoint(Occasion._fields) for formula in scoring.formulas.values()):
        return lines
    return [
        Text(
            "For example, in round {round}, where the hand size is {cards}:",
            round=occasion.round,
            cards=occasion.cards,
        ),
        *lines,
    ]


def _deal(rules: Rules, players: int, sizes: tuple[int, ...]) -> list[Text]:
    sentences: list[Text] = [
        Plural(
            "{n} round. Cards each: {sizes}.",
            "{n} rounds. Cards each: {sizes}.",
            len(sizes),
            sizes=_runs(sizes),
        )
    ]
    if (packs := packs_needed(rules, players, sizes)) > 1:
        sentences.append(Text("Two packs are shuffled together."))
    if rules.pack == "short":
        lowest = ACE + 1 - players * SHORT_PACK_EACH // (packs * len(Suit))
        sentences.append(Text("A short pack is used: cards below {rank} are taken out.", rank=lowest))
    return [*sentences, Text("The deal passes to the left each round.")]


def _runs(sizes: tuple[int, ...]) -> str:
    """Sizes in short, as in `10 … 1 … 10` and `4 × 1, 2 … 7`."""
    words = [str(size) if (n := len(list(run))) == 1 else f"{n} × {size}" for size, run in groupby(sizes)]
    numbers = [int(word) if word.isdigit() else -2 for word in words]
    line = words[0]
    for i in range(1, len(words)):
        steps = {b - a for a, b in zip(numbers[i - 1 : i + 1], numbers[i : i + 2], strict=False)}
        if i < len(words) - 1 and steps in ({1}, {-1}):
            line = line.removesuffix(" …") + " …"
        else:
            line += f" {words[i]}" if line.endswith("…") else f", {words[i]}"
    return line


def _trump(rules: Rules, players: int, sizes: tuple[int, ...]) -> list[Text]:
    sources = [rules.trump_source(0)] if rules.trump == "turn-up" else rules.trump
    names = [Text("a card turned up") if each == "turn-up" else suit_name(each) for each in sources]
    if len(set(sources)) > 1:
        sentences = [Text("Trump goes round in turn: {suits}.", suits=names)]
    elif sources[0] == "turn-up":
        sentences = [Text("After the deal the next card is turned up, and its suit is trump.")]
    else:
        return [Text("Trump is always {suit}.", suit=names[0]) if sources[0] else Text("There is no trump.")]
    turning = [(size, round) for round, size in enumerate(sizes) if rules.trump_source(round) == "turn-up"]
    packs = packs_needed(rules, players, sizes)
    if any(paper_trump(rules, round, players, size, packs) for size, round in turning):
        sentences.append(Text("When the whole pack is dealt there is no trump."))
    return sentences


def _bidding(rules: Rules, sizes: tuple[int, ...]) -> list[Text]:
    if rules.bidding == "at-once":
        sentences = [Text("Everyone bids at once, in secret, the exact number of tricks they will take.")]
    else:
        sentences = [
            Text("Starting left of the dealer, each player bids the exact number of tricks they will take.")
        ]
    if rules.hooks(min(sizes)):
        sentences.append(explain("bid-barred"))
    elif rules.hooks(max(sizes)):
        hook = Text(
            "With {size} or more cards each, the last bidder may not make the bids add up "
            "to the number of tricks.",
            size=rules.hook_from,
        )
        sentences.append(hook)
    else:
        sentences.append(Text("No bid is barred."))
    if rules.bids_blind(min(sizes)):
        sentences.append(Text("In one-card rounds you bid seeing everybody's card but your own."))
    return sentences


def _play(rules: Rules) -> list[Text]:
    sentences = [_FIRST_LEADS[rules.first_lead], explain("must-follow-suit")]
    has_trump = rules.trump == "turn-up" or any(rules.trump)
    if has_trump and rules.must_trump:
        sentences.append(explain("must-trump"))
    else:
        sentences.append(Text("A player who cannot follow suit may play any card."))
    if has_trump and rules.break_trump:
        sentences.append(
            Text("Trump may not be led until one has been played, unless the hand is all trump.")
        )
    if has_trump:
        sentences.append(Text("The highest trump takes the trick, or else the highest card of the suit led."))
    else:
        sentences.append(Text("The highest card of the suit led takes the trick."))
    return [*sentences, Text("Whoever takes a trick leads to the next.")]
