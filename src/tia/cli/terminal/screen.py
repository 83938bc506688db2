"""Standard output as a person reads it: a colour terminal, a plain one or a pipe."""

import re

from rich.console import Console
from rich.text import Text as Styled

from tia.cli.output import say
from tia.rules import Text

ACCENT = "bold yellow"
_PIPE_WIDTH = 250
_PLAIN_MARKS = str.maketrans(
    {"♠": "S", "♥": "H", "♦": "D", "♣": "C", "✓": "*", "·": "|", "…": "..", "×": "x"}
)
_CARD = re.compile(r"([♠♥♦♣])(?:10|[2-9JQKA])?")


def ink(suit: str) -> str:
    """Fixed colours, since a theme may make its own black and white of anything."""
    return "color(160)" if suit in "♥♦" else "color(16)"


class Screen:
    """Names are never read as markup, and nothing is wrapped or cut off in a pipe."""

    def __init__(self) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.is_terminal = self.console.is_terminal
        self.has_colour = (
            self.is_terminal and self.console.color_system is not None and not self.console.no_color
        )
        if not self.has_colour:
            width = None if self.is_terminal else _PIPE_WIDTH
            self.console = Console(markup=False, emoji=False, highlight=False, color_system=None, width=width)

    def styled(self, text: Text | str, style: str = "") -> Styled:
        """The text in the reader's language, with each card in it drawn as one."""
        words = say(text)
        if self.console.options.ascii_only:
            words = words.translate(_PLAIN_MARKS)
        line = Styled(words, style)
        for card in _CARD.finditer(words):
            line.stylize(f"not dim bold {ink(card[1])} on color(231)", *card.span())
        return line

    def line(self, text: Text | str = "", style: str = "", end: str = "\n") -> None:
        self.console.print(self.styled(text, style), end=end, soft_wrap=True)

    def heading(self, text: Text | str) -> None:
        self.line()
        title = self.styled(text, "bold")
        if self.is_terminal and title.cell_len + 4 < self.console.width:
            self.console.rule(title, align="left", style="green")
        else:
            self.line(text, "bold")
