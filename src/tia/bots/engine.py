"""The engine protocol: a seat view on one line in, a move on one line out."""

from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

from tia.bots.levels import check_turn
from tia.locale import Language
from tia.records import decode, lines, parse_json
from tia.rules import Move, TiaError, View
from tia.rules.view import move_to_json


def answers(source: BinaryIO, bot: Callable[[View], Move], language: Language) -> Iterator[dict[str, Any]]:
    """A move or an error for each line, as soon as it has arrived. Blank lines are passed over."""
    for line in lines(source):
        try:
            if text := decode(line, "bad-view").strip():
                view = View.from_json(parse_json(text, "bad-view"))
                check_turn(view)
                yield {"move": move_to_json(bot(view))}
        except TiaError as error:
            yield language.error(error)
