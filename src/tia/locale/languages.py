"""Sentences, numbers, dates and name order in one language."""

import datetime
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from tia.locale.catalogue import catalogue
from tia.rules.errors import TiaError
from tia.rules.text import Plural, Text

_ICELANDIC_ALPHABET = "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö"


@dataclass(frozen=True)
class Language:
    code: str

    def say(self, text: Text | str) -> str:
        """The sentence in this language. A plain string, such as a name, stays as it is."""
        if not isinstance(text, Text):
            return str(text)
        forms = catalogue(self.code).get(text.message) if self.code != "en" else None
        if not forms:
            sentence = text.english()
        elif isinstance(text, Plural):
            sentence = forms[0 if abs(text.n) % 10 == 1 and abs(text.n) % 100 != 11 else -1]
        else:
            sentence = forms[0]
        return sentence.format_map({name: self._fill(value) for name, value in text.values.items()})

    def _fill(self, value: object) -> object:
        if isinstance(value, list | tuple):
            return self.join([self.say(item) for item in value])
        return self.say(value) if isinstance(value, Text) else value

    def gettext(self, message: str, /, **values: Any) -> str:
        return self.say(Text(message, **values))

    def ngettext(self, one: str, many: str, n: int, /, **values: Any) -> str:
        return self.say(Plural(one, many, n, **values))

    def error(self, error: TiaError) -> dict[str, dict[str, str]]:
        """A refusal in the JSON shape that it has everywhere."""
        return {"error": {"code": error.code, "message": self.say(error.text)}}

    def page_messages(self) -> dict[str, tuple[str, ...]]:
        """The translations that the browser's scripts need. English has none."""
        return catalogue(self.code, "page-")

    def join(self, words: list[str]) -> str:
        if len(words) < 2:
            return "".join(words)
        return self.say(Text("{first} and {last}", first=", ".join(words[:-1]), last=words[-1]))

    def number(self, value: float, decimals: int = 0) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, "#,##0" + ("." + "0" * decimals if decimals else ""), locale=self.code)

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", locale="en_GB" if self.code == "en" else self.code)

    def sort_key(self, name: str) -> list[int]:
        """Alphabetical order. In Icelandic an accent makes a letter of its own, and þ, æ and ö come last."""
        key = []
        for letter in name.lower():
            if self.code != "is" or letter not in _ICELANDIC_ALPHABET:
                letter = unicodedata.normalize("NFD", letter)[0]
            place = _ICELANDIC_ALPHABET.find(letter)
            key.append(ord("a") + place if place >= 0 else ord(letter) + 64 * letter.isalpha())
        return key


@cache
def language(code: str) -> Language:
    """Icelandic for `is`, and English for anything else."""
    return Language("is" if code == "is" else "en")
