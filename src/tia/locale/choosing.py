"""Which language a reader would choose."""

import locale
import os
import re

from tia.locale.languages import ENGLISH, LANGUAGES


def language_of_browser(accept_language: str) -> str:
    """The one of our languages that an `Accept-Language` header likes best, or else English."""
    best, best_weight = ENGLISH.code, 0.0
    for entry in accept_language.lower().split(","):
        match = re.fullmatch(r"\s*([a-z]+)(?:-[\w-]*)?\s*(?:;\s*q=([01](?:\.\d*)?))?\s*", entry)
        if match and match[1] in LANGUAGES and (weight := float(match[2] or 1)) > best_weight:
            best, best_weight = match[1], weight
    return best


def language_of_terminal() -> str:
    """The locale's language if we have it, or else English. Windows sets none of these variables."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    # Windows spells the language out, as in `Icelandic_Iceland`, and `normalize` knows its code.
    name = re.split("[^a-z]", setting.lower())[0]
    code = name if name in LANGUAGES else locale.normalize(name).partition("_")[0]
    return code if code in LANGUAGES else ENGLISH.code
