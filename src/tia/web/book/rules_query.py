"""House rules in an address, as `?rules=`: a preset's name, or JSON."""

from typing import Annotated

from fastapi import Depends

from tia.records import parse_json
from tia.rules import Rules


async def _rules(rules: str = "tia") -> Rules:
    return Rules.from_json(parse_json(rules, "bad-rules") if rules.lstrip().startswith(("{", '"')) else rules)


RulesInQuery = Annotated[Rules, Depends(_rules)]
