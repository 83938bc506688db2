"""Games and score sheets, drawn in a terminal with Rich."""
