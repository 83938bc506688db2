"""`tia serve`, and plain `tia`, which also opens the browser."""

import os
import threading
import webbrowser
from typing import Annotated

import typer

from tia.cli.output import phrase, say
from tia.rules import Text

HELP = Text("Serve the game without opening a browser.")

Host = Annotated[
    str, typer.Option("--host", metavar="H", envvar="TIA_HOST", help=phrase("The address to listen on."))
]
Port = Annotated[
    int | None,
    typer.Option(
        "--port",
        metavar="P",
        envvar="TIA_PORT",
        min=0,
        max=65535,
        help=phrase("The port. By default 8410, or a free one if that is taken."),
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="FILE_OR_URL",
        envvar="TIA_DB",
        help=phrase("A SQLite file or a postgresql:// address. By default a file in your data folder."),
    ),
]
Share = Annotated[
    bool, typer.Option("--share", help=phrase("Listen on the home network, and print a link and a QR code."))
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        "--public-url",
        metavar="URL",
        envvar="TIA_PUBLIC_URL",
        help=phrase("The address that players use, if a proxy stands in front."),
    ),
]
Metrics = Annotated[
    bool,
    typer.Option("--metrics", envvar="TIA_METRICS", help=phrase("Give Prometheus's figures at /metrics.")),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=phrase("Do not open the browser."))]


def command(
    host: Host = "127.0.0.1",
    port: Port = None,
    db: Database = None,
    share: Share = False,
    public_url: PublicUrl = None,
    metrics: Metrics = False,
    no_browser: NoBrowser = False,
) -> None:
    _serve(host, port, db, share, public_url, metrics, quiet=False, browser=False)


def open_table(
    host: Host = "127.0.0.1",
    port: Port = None,
    db: Database = None,
    share: Share = False,
    public_url: PublicUrl = None,
    metrics: Metrics = False,
    no_browser: NoBrowser = False,
) -> None:
    from tia.store.sole_server import AlreadyServedError

    try:
        _serve(host, port, db, share, public_url, metrics, quiet=True, browser=not no_browser)
    except AlreadyServedError as running:
        print(say(running.text))
        if share:
            print(say(Text("To share it, choose “Play with friends” there.")))
        if not no_browser:
            webbrowser.open(running.address)


def _serve(
    host: str,
    port: int | None,
    db: str | None,
    share: bool,
    public_url: str | None,
    metrics: bool,
    quiet: bool,
    browser: bool,
) -> None:
    from tia.server.logs import start_logging
    from tia.server.serving import Options, serve
    from tia.store.location import Location

    def ready(url: str) -> None:
        print(say(Text("Tía is at {url} (Ctrl-C stops it)", url=url)), flush=True)
        if browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    start_logging(quiet)
    rate_limited = os.environ.get("TIA_RATE_LIMIT", "").lower() != "off"
    serve(Options(host, port, Location.parse(db), share, public_url, rate_limited, metrics), ready, _invite)


def _invite(url: str, lasting: str | None) -> None:
    import segno

    print(say(Text("Friends on this network can join at {url}", url=url)))
    segno.make_qr(url).terminal(compact=True, border=2)
    if lasting:
        print(say(Text("Most phones can also use {url}, which stays the same from day to day.", url=lasting)))
    print(flush=True)
