"""The one kind of error that Tía raises on purpose."""

from tia.rules.text import Text


class TiaError(Exception):
    """A refusal: `code` is for programs, and the message, which says where and why, is for people."""

    def __init__(self, code: str, text: Text) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def __str__(self) -> str:
        return str(self.text)

    def at(self, place: Text | str, code: str | None = None) -> "TiaError":
        """The same refusal, led by the place where it happened."""
        return TiaError(code or self.code, Text("{place}: {cause}", place=place, cause=self.text))
