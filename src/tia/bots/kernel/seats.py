"""Rounds in which each seat plays in a style of its own, and so perhaps by a network of its own.

`styles` is a table of `layout.STYLE`, and `minds` has a `layout.Mind` for each network that it names.
"""

from tia.bots.kernel.bits import count, highest
from tia.bots.kernel.features import observe
from tia.bots.kernel.habits import add_habits
from tia.bots.kernel.jit import entry, inline
from tia.bots.kernel.layers import dense_layer, make_choices, rate_moves, sparse_layer
from tia.bots.kernel.layout import Array, Mind, Record
from tia.bots.kernel.moves import distinct_moves, find_choices, suit_of


@inline
def _style_in_turn(round: Record, styles: Array) -> Record:
    return styles[round.styles[round.turn]]


@entry
def _consider(rounds: Array, rows: Array, styles: Array, mind: Mind) -> None:
    size = len(rows)
    choices = mind.choices[:size]
    observe(rounds, rows, choices, mind.features, mind.slots)
    for place in range(size):
        style = _style_in_turn(rounds[rows[place]], styles)
        choices[place].voice, choices[place].sharpness = style.voice, style.sharpness
    sparse_layer(mind.features, mind.layers[0], mind.hidden[0], mind.active, choices)
    for place in range(1, len(mind.layers)):
        dense_layer(mind.hidden[place - 1], mind.layers[place], mind.hidden[place], size)
    rate_moves(mind.hidden[-1], mind.head, mind.head_bias, choices)
    for place in range(size):
        round = rounds[rows[place]]
        add_habits(round, choices[place], _style_in_turn(round, styles))


@inline
def _gather(rounds: Array, rows: Array, styles: Array, network: int, block: Array) -> tuple[Array, Array]:
    """A block of the first rows in which this network has a choice, and the rows not yet looked at."""
    size = looked = 0
    while looked < len(rows) and size < len(block):
        round = rounds[rows[looked]]
        if round.left and _style_in_turn(round, styles).network == network:
            block[size] = rows[looked]
            size += count(distinct_moves(round)) > 1
        looked += 1
    return block[:size], rows[looked:]


@entry
def move_in_style(rounds: Array, rows: Array, styles: Array, minds: tuple[Mind, ...], network: int) -> int:
    """Move in those of the rows where it is this network's turn, and count them."""
    mind, moved = minds[network], 0
    while len(rows):
        block, rows = _gather(rounds, rows, styles, network, mind.block)
        _consider(rounds, block, styles, mind)
        make_choices(rounds, block, mind.choices, True)
        moved += len(block)
    return moved


@entry
def play_out(rounds: Array, rows: Array, styles: Array, minds: tuple[Mind, ...]) -> int:
    """Finish the rounds in these rows, and count the choices. Overwrites `rows`."""
    choices = 0
    while len(rows):
        rows = rows[: find_choices(rounds, rows)]
        for network in range(len(minds)):
            choices += move_in_style(rounds, rows, styles, minds, network)
    return choices


@entry
def chances_of(
    rounds: Array, rows: Array, moves: Array, styles: Array, minds: tuple[Mind, ...], found: Array
) -> int:
    """Put in `found` how likely each row's move was, where there was a choice, and count those rows."""
    choices = 0
    for network in range(len(minds)):
        mind, rest = minds[network], rows
        while len(rest):
            block, rest = _gather(rounds, rest, styles, network, mind.block)
            _consider(rounds, block, styles, mind)
            for place in range(len(block)):
                row = block[place]
                found[row] = _chance_of(rounds[row], mind.choices[place], moves[row])
            choices += len(block)
    return choices


@inline
def _chance_of(round: Record, choice: Record, move: int) -> float:
    # A card stands for its whole run, which goes by its lowest.
    distinct = move if round.to_bid else highest(distinct_moves(round) & suit_of(move) & ((2 << move) - 1))
    chance = 0.0
    for option in range(choice.count):
        if choice.moves[option] == distinct:
            chance = choice.chances[option]
    return chance
