"""A training run's progress bar and its learning curve."""

from collections.abc import Iterable, Sequence

from rich.bar import Bar
from rich.console import Console
from rich.table import Table

from tia.cli.output import current_language, say
from tia.cli.terminal.progress import progress_bar
from tia.lab.training.checkpoint import Checkpoint, RunFolder
from tia.lab.training.curve import CurvePoint
from tia.lab.training.run import IterationReport
from tia.rules import Text

# Where there is no terminal for a bar, a line is written after every so many iterations.
LINE_EVERY = 50
MOST_ROWS = 12


def follow_training(checkpoint: Checkpoint, reports: Iterable[IterationReport]) -> Checkpoint:
    """Show each report as it comes, and return the last checkpoint."""
    number, total = current_language().number, checkpoint.plan.iterations
    with progress_bar() as bar:
        task = bar.add_task("", total=total, completed=checkpoint.done)
        for report in reports:
            checkpoint = report.checkpoint
            figures = Text(
                "decisions: {decisions}, entropy: {entropy}",
                decisions=number(checkpoint.decisions),
                entropy=number(report.entropy, 2),
            )
            bar.update(task, completed=checkpoint.done, description=say(figures))
            if bar.disable and checkpoint.done % LINE_EVERY == 0:
                bar.console.print(f"{checkpoint.done}/{total} {say(figures)}")
    return checkpoint


def show_result(folder: RunFolder, checkpoint: Checkpoint, curve: Sequence[CurvePoint]) -> None:
    console, number = Console(markup=False, highlight=False, emoji=False), current_language().number
    table = Table(box=None)
    table.add_column(say(Text("Iteration")), justify="right")
    table.add_column(say(Text("Margin against the latest")), justify="right")
    table.add_column(width=30)
    low, high = min(point.margin for point in curve), max(point.margin for point in curve)
    for point in reversed(curve[:: -(len(curve) // MOST_ROWS + 1)]):
        table.add_row(
            number(point.iteration), number(point.margin, 1), Bar(high - low or 1, 0, point.margin - low)
        )
    console.print(table)
    lines = [
        Text("Minutes of processor time: {minutes}", minutes=number(checkpoint.seconds / 60, 1)),
        Text("Weights: {file}", file=str(folder.weights_file)),
        Text("Learning curve: {file}", file=str(folder.chart_file)),
    ]
    if checkpoint.done < checkpoint.plan.iterations:
        lines.append(Text("Paused. Run the same command again to carry on."))
    for line in lines:
        console.print(say(line), soft_wrap=True)
