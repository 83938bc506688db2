"""House rules in words and numbers, for the rules form, the rules page and the table."""

from typing import Any

from tia.locale import Language
from tia.rules import PRESETS, SCORINGS, Rules, Text
from tia.rules.house import FEWEST_PLAYERS, largest_table
from tia.rules.options import MOST_ROUNDS
from tia.rules.scoring import LARGEST_TERM
from tia.rules.wording import PRESET_NAMES, example_round, summary, worked_score


def on_offer(language: Language) -> dict[str, Any]:
    return {
        "presets": {name: Rules(name).to_json() for name in PRESETS},
        "names": {name: language.say(text) for name, text in PRESET_NAMES.items()},
        "scorings": {name: scoring.to_json() for name, scoring in SCORINGS.items()},
        "most_rounds": MOST_ROUNDS,
        "most_cards": Rules().most_cards(FEWEST_PLAYERS),
        "largest_term": LARGEST_TERM,
    }


def in_words(rules: Rules, players: int, language: Language) -> dict[str, Any]:
    """Where the rules cannot seat that many, it describes the largest table that they can, and says why."""
    most_players, limit = largest_table(rules)
    players = min(players, most_players)
    sizes = rules.schedule(players)
    score = [
        language.say(sentence) for sentence in worked_score(rules.scoring, example_round(sizes, players))
    ]
    sentences = [language.say(sentence) for sentence in summary(rules, players)]
    return {
        "rules": rules.to_json(),
        "name": language.say(PRESET_NAMES[rules.preset]),
        "players": players,
        "most_players": most_players,
        "limit": limit and language.say(limit),
        "sizes": sizes,
        "sentences": [sentence for sentence in sentences if sentence not in score],
        "score": score,
    }


def in_brief(rules: Rules, language: Language) -> dict[str, Any]:
    """Their name, unless they are the standard game, and the terms of every score by bid and tricks.

    A formula has no terms to show.
    """
    name, counts = name_of(rules), range(Rules().most_cards(FEWEST_PLAYERS) + 1)

    def parts(bid: int, tricks: int) -> tuple[int, ...]:
        is_formula = ("made" if bid == tricks else "missed") in rules.scoring.formulas
        return () if is_formula else rules.scoring.parts(bid, tricks)

    terms = [[parts(bid, tricks) for tricks in counts] for bid in counts]
    return {"name": None if name is PRESET_NAMES["tia"] else language.say(name), "terms": terms}


def name_of(rules: Rules) -> Text:
    """A game that is only longer or shorter than its preset keeps the preset's name."""
    preset = Rules(rules.preset, hand_sizes=rules.to_json()["hand_sizes"])
    return PRESET_NAMES[rules.preset] if rules == preset else Text("House rules")
