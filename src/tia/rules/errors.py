"""The one kind of error that Tía raises on purpose."""

from typing import NamedTuple

from tia.rules.text import Text


class Slip(NamedTuple):
    """Where a formula goes wrong: its characters from `start` up to `end`, counted from 0."""

    start: int
    end: int
    half: str = ""
    """`made` or `missed`."""


class TiaError(Exception):
    """A refusal: `code` is for programs, and the message, which says where and why, is for people."""

    def __init__(self, code: str, text: Text, slip: Slip | None = None) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text
        self.slip = slip

    def __str__(self) -> str:
        return str(self.text)

    def at(self, place: Text | str, code: str | None = None) -> "TiaError":
        """The same refusal, led by the place where it happened."""
        return TiaError(code or self.code, Text("{place}: {cause}", place=place, cause=self.text), self.slip)
