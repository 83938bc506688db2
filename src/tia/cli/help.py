"""Help and wrong calls in the reader's language, which Typer's own screens are not."""

import enum
from collections.abc import Iterable, Mapping
from typing import Any

import typer
from typer.core import TyperCommand, TyperOption

from tia.cli.output import say
from tia.rules import Text
from tia.rules.text import quoted

Row = tuple[str, str]


def show_help(name: str, about: Text, command: TyperCommand, commands: Mapping[str, Text]) -> None:
    from rich.console import Console
    from rich.table import Table

    console = Console(markup=False, highlight=False, emoji=False)
    arguments = [param for param in command.params if not isinstance(param, TyperOption)]
    options = [_row(param) for param in command.params if isinstance(param, TyperOption) and not param.hidden]
    options.append(("--lang is|en", say(Text("The language. By default it follows the locale."))))
    if commands:
        options.append(("--version", say(Text("Show the version."))))
    options.append(("--help", say(Text("Show this help."))))
    words = [name, *(["[COMMAND]"] if commands else []), *map(_label, arguments), "[OPTIONS]"]
    console.print(say(Text("Usage: {call}", call=" ".join(words))), style="bold")
    console.print(f"\n{say(about)}")
    sections: Iterable[tuple[Text, list[Row]]] = (
        (Text("Commands"), [(word, say(text)) for word, text in commands.items()]),
        (Text("Arguments"), [_row(param) for param in arguments]),
        (Text("Options"), options),
    )
    for title, rows in sections:
        if rows:
            table = Table.grid(padding=(0, 2), pad_edge=True)
            table.add_column(style="cyan", no_wrap=True)
            for row in rows:
                table.add_row(*row)
            console.print(f"\n{say(title)}", style="bold")
            console.print(table)


def _label(param: Any) -> str:
    value = str(param.metavar or param.name.upper())
    if not isinstance(param, TyperOption):
        return value
    flags = ", ".join([*param.opts, *param.secondary_opts])
    return flags if param.is_flag else f"{flags} {value}"


def _row(param: Any) -> Row:
    words = [say(Text(param.help))] if param.help else []
    default = param.default.value if isinstance(param.default, enum.Enum) else param.default
    if param.show_default and isinstance(default, str | int | float) and not isinstance(default, bool):
        words.append(say(Text("Default: {value}.", value=default)))
    if param.envvar:
        words.append(f"[{param.envvar}]")
    return _label(param), " ".join(words)


def wrong_call(error: typer.TyperException) -> Text:
    """What was wrong. Typer's kinds of error are private, so they are told apart by what they carry."""
    param, option = getattr(error, "param", None), getattr(error, "option_name", None)
    if param is not None and hasattr(error, "param_type"):
        return Text("{name} is missing.", name=_label(param))
    if param is not None:
        return Text("Wrong value for {name}: {cause}", name=_label(param), cause=error.message)
    if option and hasattr(error, "possibilities"):
        if error.possibilities:
            guess = error.possibilities[0]
            return Text("{value} is not known. Did you mean {guess}?", value=quoted(option), guess=guess)
        return Text("There is no option {name}.", name=quoted(option))
    return Text("Wrong call: {cause}", cause=error.format_message())
