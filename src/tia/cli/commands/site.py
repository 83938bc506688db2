"""`tia site`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from tia.cli.output import phrase, say
from tia.rules import Text, TiaError
from tia.rules.text import quoted

HELP = Text("Write the pocket site: plain files that play in a browser, with no server.")


def command(
    folder: Annotated[str, typer.Argument(metavar="FOLDER", help=phrase("Where to write the site."))],
    server: Annotated[
        str | None,
        typer.Option("--server", metavar="URL", help=phrase("Where to send people for what needs a server.")),
    ] = None,
) -> None:
    from tia.pocket.site import write_site

    if server is not None and not _is_web_address(server):
        example = "https://tia.example"
        message = Text("{value} is not an address like {example}.", value=quoted(server), example=example)
        raise TiaError("bad-request", message).at("--server")
    write_site(Path(folder), server)
    print(
        say(Text("The site is in {folder}. Any host of plain files can serve it over https.", folder=folder))
    )


def _is_web_address(text: str) -> bool:
    try:
        return (url := urlsplit(text)).scheme in ("http", "https") and bool(url.hostname)
    except ValueError:
        return False
