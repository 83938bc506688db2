"""Where a store is: a SQLite file or a PostgreSQL URL."""

from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tia.rules import TiaError
from tia.rules.text import Text

_POSTGRESQL = ("postgres", "postgresql", "postgresql+psycopg")


@dataclass(frozen=True)
class Location:
    url: URL
    name: str | None = None
    """What to call it, if it is a copy of something that people know by another name."""

    @classmethod
    def parse(cls, given: str | None) -> "Location":
        """Read what `--db` was given. Nothing means the file in the user's data folder."""
        if not given:
            return cls.of_file(user_data_path("tia", appauthor=False) / "tia.db")
        scheme, separator, rest = given.partition("://")
        if not separator:
            return cls.of_file(Path(given))
        if scheme == "sqlite" and len(rest) > 1 and rest.startswith("/"):
            return cls.of_file(Path(rest[1:]))
        try:
            if scheme in _POSTGRESQL:
                return cls(make_url(given).set(drivername="postgresql+psycopg"))
        except (ArgumentError, ValueError):
            pass
        # The URL is not repeated, since it may hold a password.
        raise TiaError("bad-request", Text("The database must be a file or a postgresql:// address."))

    @classmethod
    def of_file(cls, path: Path) -> "Location":
        return cls(URL.create("sqlite", database=str(path.expanduser().resolve())))

    @property
    def file(self) -> Path | None:
        return Path(str(self.url.database)) if self.url.drivername == "sqlite" else None

    def __str__(self) -> str:
        """The name for people and logs, without a password."""
        url = self.url
        plain = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        return str(self.name or self.file or plain.render_as_string())
