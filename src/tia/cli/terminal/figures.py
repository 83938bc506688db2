"""Numbers as a person reads them."""

from tia.cli.output import reader


def signed(points: float) -> str:
    return ("-" if round(points, 1) < 0 else "+") + reader().number(abs(points), 1)
