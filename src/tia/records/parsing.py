"""JSON from outside, within limits that keep a refusal quick."""

import json
import math
import re
from collections import Counter
from itertools import accumulate, islice

from tia.records.decoding import decode
from tia.rules.errors import TiaError
from tia.rules.reading import refused
from tia.rules.text import Text, quoted

DEEPEST = 32
LONGEST_NUMBER = 100
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_TOKEN = re.compile(r'[{}]|(?P<value>"(?:[^"\\]++|\\.)*+"|[\w.+-]++)(?P<colon>\s*+:)?')
_TOKENS_RETRACED = 20_000
"""Far more than a record has. Further in, a fault goes without its place, to keep the refusal quick."""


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
        return _value(text)
    except json.JSONDecodeError as error:
        raise refused(_malformed(error)) from None
    except TiaError as error:
        raise _placed_fault(text) or error from None


def _value(text: str) -> object:
    value = _DECODER.decode(text)
    if "\\u" in text:
        try:
            json.dumps(value, ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise refused(Text("An escape in the JSON stands for half a character.")) from None
    return value


def _placed_fault(text: str) -> TiaError | None:
    """The decoder does not say where a hook refused something, so go over the text again by tokens."""
    objects: list[set[object]] = []
    for token in islice(_TOKEN.finditer(text), _TOKENS_RETRACED):
        try:
            _retrace(token, objects)
        except TiaError as error:
            return error.at(_place(text, token.start()))
        except json.JSONDecodeError:
            break
    return None


def _retrace(token: re.Match[str], objects: list[set[object]]) -> None:
    """`objects` holds the names seen so far in each object that is open."""
    if token[0] == "{":
        objects.append(set())
    elif token[0] == "}":
        objects.pop()
    else:
        value = _value(token["value"])
        if token["colon"]:
            if value in objects[-1]:
                raise _given_twice(value)
            objects[-1].add(value)


def _place(text: str, offset: int) -> Text:
    column = offset - text.rfind("\n", 0, offset)
    if "\n" not in text.strip():
        return Text("Column {column}", column=column)
    return Text("Line {line}, column {column}", line=text.count("\n", 0, offset) + 1, column=column)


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
        raise _given_twice(name)
    return fields


def _given_twice(name: object) -> TiaError:
    return refused(Text("{name} is given twice.", name=quoted(name)))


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
