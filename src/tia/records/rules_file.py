"""House rules from a preset's name, or from a file in JSON or TOML."""

import os
import re
import tomllib

from tia.records.decoding import Source, decode, read_bytes
from tia.records.parsing import DEEPEST, check_depth, parse_json, too_deep
from tia.rules.errors import TiaError
from tia.rules.house import Rules
from tia.rules.reading import refused, within
from tia.rules.text import Text, quoted

_STRING_OR_COMMENT = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*""")
_JSON = re.compile(r'\s*(?:(?:\{|//|/\*).*|"[^"]*"\s*)', re.DOTALL)
# What word processors and phones make of typed text. Rules hold no prose, so nothing is lost.
_TYPOGRAPHY = str.maketrans("“”„‘’–−\xa0", '"""\'\'-- ')
_FLAG = re.compile(r"=[ \t]*+(?:true|false)\b", re.IGNORECASE)


def load_rules(source: Source) -> Rules:
    """The preset of that name, or else the rules in that file. Raises `bad-rules` or `too-large`."""
    if isinstance(source, str) and source != "-":
        try:
            return Rules.from_json(source)
        except TiaError:
            if not (os.path.lexists(source) or re.search(r"[./\\]", source)):
                raise
    with within(Text("Rules")):
        text = decode(read_bytes(source, "bad-rules"), "bad-rules").translate(_TYPOGRAPHY)
    # The content tells the format: a pipe has no name, and Notepad adds `.txt` to one.
    is_json = not text.strip() or _JSON.fullmatch(text)
    with within(Text("Rules"), "bad-rules"):
        data = parse_json(text, "bad-rules") if is_json else _parse_toml(text)
    return Rules.from_json(data)


def _parse_toml(text: str) -> object:
    bare = _STRING_OR_COMMENT.sub("", text)
    check_depth(bare)
    # Each dot in a key is a level too.
    if any(line.count(".") > DEEPEST for line in bare.split("\n")):
        raise too_deep()
    try:
        return tomllib.loads(_FLAG.sub(lambda flag: flag[0].lower(), text))
    except (ValueError, RecursionError) as error:
        rows = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        line = min(int(place[1]), len(rows)) if place else len(rows)
        message = Text(
            "Line {line} is not valid TOML: {near}. Write each option once, like {example}.",
            line=line,
            near=quoted(rows[line - 1].strip()),
            example='scoring = "plump"',
        )
        raise refused(message) from None
