"""Icelandic and English. English sentences stand in the code, and `is/*.po` translates them."""

from tia.locale.choosing import LANGUAGES, language_of_browser, language_of_terminal
from tia.locale.languages import Language, language

__all__ = ["LANGUAGES", "Language", "language", "language_of_browser", "language_of_terminal"]
