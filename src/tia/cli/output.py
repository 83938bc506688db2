"""Speaking to the person or the program that ran a command."""

import json
import sys
from contextvars import ContextVar

from tia.locale import ENGLISH, Language, language
from tia.rules import Text, TiaError

chosen_language: ContextVar[str] = ContextVar("chosen_language", default=ENGLISH.code)


def current_language() -> Language:
    """The language of `--lang`, or of the locale."""
    return language(chosen_language.get())


def say(text: Text | str) -> str:
    return current_language().say(text)


def phrase(message: str) -> str:
    """Mark an option's help for translation, which happens when the help is shown."""
    return message


def print_json(value: object) -> None:
    """One line of JSON in UTF-8, whatever the terminal's encoding, and flushed."""
    sys.stdout.flush()
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()


def report(error: TiaError, as_json: bool = False) -> None:
    """A refusal: a line of JSON on standard output, or else one plain message on standard error."""
    if as_json:
        print_json(current_language().error(error))
    else:
        print(say(error.text), file=sys.stderr)
