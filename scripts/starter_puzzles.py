"""Make the starter set of puzzles again, from games between `easy` and `medium`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from tia import Game, Rules, View, choose_move
from tia.bots.search import Search
from tia.coach import THEMES, Grade, puzzle_of
from tia.coach.evidence import Evidence
from tia.coach.grading import LEAST_LOSS
from tia.coach.puzzles import STARTERS, Puzzle
from tia.coach.reasons import contrast
from tia.coach.sentences import BARE
from tia.rules import Card, Move

FOR_EACH_THEME = 5
FIRST_SEED = 500_000
# Small hands, and rounds to spare after them, since near its end a game is played for the win.
RULES = Rules(hand_sizes=[3, 4, 5, 6, 1, 1])


def doubtful_moves(seed: int) -> Iterator[tuple[View, Move]]:
    game = Game.new(RULES, 4, seed)
    while len(game.sheet) < 4:
        view = game.view(game.to_move[0])
        move = choose_move(view, "easy" if game.to_move[0] % 2 else "medium", seed)
        # People reach for their highest card, which neither level does.
        for doubtful in sorted({move, max(view.legal)} - {choose_move(view, "strong")}):
            if doubtful == move or isinstance(move, Card):
                afresh = replace(view, sheet=(), totals=(0,) * 4)
                yield View.from_json(afresh.to_json() | {"past": []}), doubtful
        game = game.play(move)


def looks_like(view: View, move: Move) -> str | None:
    """The theme of a clear slip by a short search, which saves most of the long ones."""
    search = Search(view)
    outcomes = search.run(64, 0, [move, next(iter(search.prior))])
    if outcomes.gains(outcomes.points, 0)[0][1] < LEAST_LOSS[Grade.MISTAKE]:
        return None
    return contrast(Evidence(search, outcomes), outcomes.moves[1], move).theme


def teaches(puzzle: Puzzle) -> bool:
    return all(sentence.kind not in BARE for reason in puzzle.wrong.values() for sentence in reason)


def main() -> None:
    found: dict[str, list[Puzzle]] = {theme: [] for theme in THEMES}
    for seed in count(FIRST_SEED):
        for view, move in doubtful_moves(seed):
            wanted = [theme for theme, own in found.items() if len(own) < FOR_EACH_THEME]
            if looks_like(view, move) in wanted and (puzzle := puzzle_of(view, move)) and teaches(puzzle):
                found[puzzle.theme].append(puzzle)
        print(seed, {theme: len(own) for theme, own in found.items()}, end="\r")
        if min(map(len, found.values())) >= FOR_EACH_THEME:
            break
    chosen = [each for own in found.values() for each in own[:FOR_EACH_THEME]]
    lines = (json.dumps(each.to_json(), separators=(",", ":")) + "\n" for each in chosen)
    STARTERS.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
