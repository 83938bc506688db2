"""Numbers as a person reads them."""

from tia.cli.output import current_language


def signed(points: float) -> str:
    return ("-" if round(points, 1) < 0 else "+") + current_language().number(abs(points), 1)
