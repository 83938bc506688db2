"""The languages. English sentences stand in the code, and `<code>/*.po` translates them."""

from tia.locale.choosing import language_of_browser, language_of_terminal
from tia.locale.languages import ENGLISH, LANGUAGES, Language, babel_locales, language

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Language",
    "babel_locales",
    "language",
    "language_of_browser",
    "language_of_terminal",
]
