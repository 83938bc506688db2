"""JSON from outside, within limits that keep a refusal quick."""

import json
import math
import re
from collections import Counter
from itertools import accumulate

from tia.records.decoding import decode
from tia.rules.errors import TiaError
from tia.rules.reading import refused
from tia.rules.text import Text, quoted

DEEPEST = 32
LONGEST_NUMBER = 100
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


def parse_json(data: bytes | str, code: str) -> object:
    """The value in `data`. Raises `too-large` past 2 MiB, and `code` for any other fault."""
    text = decode(data, code)
    try:
        return _parse(text)
    except TiaError as error:
        raise TiaError(code, error.text) from None


def check_not_empty(text: str) -> None:
    if not text.strip():
        raise refused(Text("There is nothing to read: it is empty."))


def _parse(text: str) -> object:
    check_not_empty(text)
    check_depth(text)
    try:
        value = _DECODER.decode(text)
        if "\\u" in text:
            json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise refused(_malformed(error)) from None
    except UnicodeEncodeError:
        raise refused(Text("An escape in the JSON stands for half a character.")) from None
    return value


def _malformed(error: json.JSONDecodeError) -> Text:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return Text("The JSON stops before it is complete.")
    near = quoted(rest[:20].partition("\n")[0])
    if "\n" not in error.doc.strip():
        return Text("This is not valid JSON at column {column}, near {near}.", column=error.colno, near=near)
    return Text(
        "This is not valid JSON at line {line}, column {column}, near {near}.",
        line=error.lineno,
        column=error.colno,
        near=near,
    )


def check_depth(text: str) -> None:
    """Count brackets outside strings, before a parser can recurse into them."""
    if text.count("[") + text.count("{") <= DEEPEST:
        return
    outside = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    depths = accumulate(map(_STEPS.__getitem__, re.sub(r"[^][{}]+", "", outside)))
    if max(depths, default=0) > DEEPEST:
        raise too_deep()


def too_deep() -> TiaError:
    return refused(Text("This is nested deeper than the limit of {most} levels.", most=DEEPEST))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise refused(Text("{name} is given twice.", name=quoted(name)))
    return fields


def _whole(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise refused(
            Text(
                "{value} is longer than the limit of {most} digits.",
                value=quoted(digits),
                most=LONGEST_NUMBER,
            )
        )
    return int(digits)


def _fraction(digits: str) -> float:
    if not math.isfinite(value := float(digits)):
        raise refused(Text("{value} is not a finite number.", value=quoted(digits)))
    return value


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_whole, parse_float=_fraction, parse_constant=_fraction
)
