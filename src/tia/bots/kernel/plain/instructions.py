"""The processor's instructions on signed 64-bit words, in Python's endless integers."""

HAS_DEPOSIT = False

_WORD = 1 << 64


def count(mask: int) -> int:
    return (mask % _WORD).bit_count()


def lowest(mask: int) -> int:
    return count(~mask & (mask - 1))


def highest(mask: int) -> int:
    return (mask % _WORD).bit_length() - 1


def wrapping_sum(left: int, right: int) -> int:
    return _signed(left + right)


def high_product(left: int, right: int) -> int:
    return _signed((left % _WORD) * (right % _WORD) // _WORD)


def folded_product(left: int, right: int) -> int:
    return high_product(left, right) ^ _signed(left * right)


def _signed(value: int) -> int:
    return (value + _WORD // 2) % _WORD - _WORD // 2
