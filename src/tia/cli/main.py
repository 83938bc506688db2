"""Find the command that was asked for, run it, and turn any refusal into one message and an exit status."""

import importlib
import io
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import cast

import typer
from typer.core import TyperCommand

import tia
from tia.cli.help import show_help, wrong_call
from tia.cli.output import chosen_language, report, say
from tia.locale import LANGUAGES, language_of_terminal
from tia.rules import Text, TiaError
from tia.rules.reading import choice, within

COMMANDS = (
    "arena",
    "backup",
    "bench",
    "engine",
    "play",
    "replay",
    "restore",
    "review",
    "score",
    "season",
    "serve",
    "sit",
    "site",
    "train",
    "verify",
)
"""Each is a module in `commands/`, imported only when it is asked for."""
REFUSED = 1
WRONG_CALL = 2
ABOUT = Text("Tía, the card game Oh Hell. With no command, it opens the table in your browser.")


def main() -> None:
    # A pipe in a narrow encoding gets a question mark for a suit, rather than a crash.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = REFUSED
    sys.exit(status)


def run(words: list[str]) -> int:
    """Run one command line, and return its exit status."""
    chosen_language.set(language_of_terminal())
    name, as_json = "tia", "--json" in words
    try:
        words = _take_language(words)
        if words[:1] == ["--version"]:
            print(f"tia {tia.__version__}")
            return 0
        chosen = choice(words.pop(0), COMMANDS) if words and not words[0].startswith("-") else None
    except TiaError as error:
        return _refuse_call(name, error.text, as_json)
    module = _load(chosen or "serve")
    command = _as_command(module.command if chosen else module.open_table)
    name = f"tia {chosen}" if chosen else name
    if {"--help", "-h"} & set(words):
        others = {} if chosen else {other: _load(other).HELP for other in COMMANDS}
        show_help(name, module.HELP if chosen else ABOUT, command, others)
        return 0
    try:
        return int(command.main(words, name, standalone_mode=False) or 0)
    except typer.TyperException as error:
        return _refuse_call(name, wrong_call(error), as_json)
    except TiaError as error:
        report(error, as_json)
    except OSError as error:
        cause = Text("The system refused: {cause}", cause=error.strerror or error)
        failure = TiaError("unavailable", cause)
        report(failure.at(str(error.filename)) if error.filename else failure, as_json)
    except typer.Abort:
        pass
    return REFUSED


def _take_language(words: list[str]) -> list[str]:
    """`--lang` may stand anywhere, and must be known before anything is said."""
    rest: list[str] = []
    stream = iter(words)
    for word in stream:
        flag, equals, value = word.partition("=")
        if flag == "--lang" and "--" not in rest:
            with within(flag):
                chosen_language.set(choice(value if equals else next(stream, ""), LANGUAGES))
        else:
            rest.append(word)
    return rest


def _load(name: str) -> ModuleType:
    return importlib.import_module(f"tia.cli.commands.{name}")


def _as_command(function: Callable[..., object]) -> TyperCommand:
    app = typer.Typer(add_completion=False)
    app.command()(function)
    return cast(TyperCommand, typer.main.get_command(app))


def _refuse_call(name: str, cause: Text, as_json: bool) -> int:
    report(TiaError("bad-request", cause), as_json)
    print(say(Text("See {call} --help.", call=name)), file=sys.stderr)
    return WRONG_CALL
