"""`tia engine`"""

import sys
from functools import partial

from tia.bots import Level, choose_move
from tia.bots.engine import answers
from tia.cli.options import LevelOption, SeedOption
from tia.cli.output import current_language, print_json
from tia.rules import Text

HELP = Text("A bot for other programs: a seat view on one line in, a move on one line out.")


def command(level: LevelOption = Level.MEDIUM, seed: SeedOption = 0) -> None:
    for answer in answers(sys.stdin.buffer, partial(choose_move, level=level, seed=seed), current_language()):
        print_json(answer)
