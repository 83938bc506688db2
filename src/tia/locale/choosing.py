"""Which language a reader would choose."""

import locale
import os
import re

LANGUAGES = ("is", "en")


def language_of_browser(accept_language: str) -> str:
    """The one of our languages that an `Accept-Language` header likes best, or else English."""
    best, best_weight = "en", 0.0
    for entry in accept_language.lower().split(","):
        match = re.fullmatch(r"\s*(is|en)(?:-[\w-]*)?\s*(?:;\s*q=([01](?:\.\d*)?))?\s*", entry)
        if match and (weight := float(match[2] or 1)) > best_weight:
            best, best_weight = match[1], weight
    return best


def language_of_terminal() -> str:
    """Icelandic if the locale is, or else English. Windows names its locale without these variables."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "is" if re.match(r"is(?![a-z])|icelandic", setting.lower()) else "en"
