from dataclasses import asdict

from tia.cli.options import JsonOption
from tia.cli.output import current_language, print_json, say
from tia.rules import Text

HELP = Text("Measure how fast the bots play out rounds on this computer.")


def command(as_json: JsonOption = False) -> None:
    from tia.lab.speed import measure_speed

    speed = measure_speed()
    if as_json:
        print_json(asdict(speed))
        return
    number = current_language().number
    for line in (
        Text("Four players with ten cards each, on one core."),
        Text("Random rounds a second: {count}", count=number(speed.playouts_per_second)),
        Text(
            "Rounds a second played by the network: {count}", count=number(speed.network_playouts_per_second)
        ),
        Text(
            "Decisions a second by the network: {count}", count=number(speed.network_evaluations_per_second)
        ),
    ):
        print(say(line))
