"""The ids in links, which cannot be guessed."""

import base64
import re

_ID = re.compile("[a-z2-7]{20}")


def id_from(seed: bytes) -> str:
    return base64.b32encode(seed).decode().lower()[:20]


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text))
