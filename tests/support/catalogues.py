"""The sentences that the source asks to have translated."""

import re
from functools import cache
from pathlib import Path

from babel.messages.extract import extract_from_file

import tia

SOURCE = Path(tia.__file__).parent
_PYTHON = {"Text": None, "Plural": (1, 2), "phrase": None, "gettext": None, "ngettext": (1, 2)}
_READERS = {
    ".py": ("python", _PYTHON, {}),
    ".html": (
        "jinja2.ext:babel_extract",
        {"_": None, "gettext": None, "ngettext": (1, 2)},
        {"silent": "false"},
    ),
}
_STRING = r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*"""


def _in_script(path):
    """Babel's own reader loses its place in nested template strings."""
    text = path.read_text(encoding="utf-8")
    for pattern in (rf"(?<![\w.])t\({_STRING}[,)]", rf"(?<![\w.])tn\({_STRING},{_STRING},"):
        for match in re.finditer(pattern, text):
            yield tuple(re.sub(r"\\(.)", r"\1", literal[1:-1]) for literal in match.groups())


def _in_file(path):
    if path.suffix == ".js":
        yield from _in_script(path)
    elif path.suffix in _READERS:
        method, keywords, options = _READERS[path.suffix]
        for _, message, _, _ in extract_from_file(method, path, keywords, options=options):
            yield (message,) if isinstance(message, str) else message


@cache
def english():
    """`(path, forms)` for each use of a sentence: one form, or a singular and a plural."""
    return [(path, forms) for path in sorted(SOURCE.rglob("*.*")) for forms in _in_file(path)]
