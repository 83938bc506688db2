import json
import subprocess

from tests.support.commands import TIA, tia
from tests.support.records import ROUND, sample


def as_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def test_json_has_a_line_for_each_record_and_a_bad_one_makes_the_status_1():
    at_once = {"hand_sizes": [2], "bidding": "at-once"}
    records = [
        sample(),
        sample(plays=["SA", "D9"]),
        sample(plays=["SA", "SK"]),
        sample(rules=at_once, bids=[None, 0, None], plays=[]),
        sample(rules={"hand_sizes": [2, 1]}),
        sample(rules={"hand_sizes": [2, 1]}, ended_early=True),
        sample(rounds=[]),
    ]
    done = tia("replay", "-", "--json", input=as_lines(*records))
    whole, bad, *others = map(json.loads, done.stdout.splitlines())
    begun = {"finished": False, "scores": [], "totals": [0, 0, 0], "winners": [], "to_move": [], "legal": []}
    assert whole == begun | {"finished": True, "scores": [[11, 10, 1]], "totals": [11, 10, 1], "winners": [0]}
    assert bad["error"]["code"] == "must-follow-suit"
    assert others == [
        begun | {"to_move": [2], "legal": ["H8", "C4"]},
        begun | {"to_move": [0, 2], "legal": [0, 1, 2]},
        whole | {"finished": False, "winners": []},
        whole,
        begun,
    ]
    assert (done.returncode, done.stderr) == (1, "")


def test_each_answer_comes_before_the_next_record_is_sent():
    with subprocess.Popen(
        [*TIA, "replay", "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        for _ in range(2):
            run.stdin.write(as_lines(sample()).encode())
            run.stdin.flush()
            assert json.loads(run.stdout.readline())["winners"] == [0]
    assert run.returncode == 0


def test_the_sheet_keeps_names_as_text_and_names_every_winner():
    round = ROUND | {"bids": [1, 2, 1]}
    done = tia(
        "replay", "-", input=as_lines(sample(players=["[red]A[/]", ":smile:", "Dóra"], rounds=[round]))
    )
    assert ["1", "2", "1/1✓", "11", "0/2", "0", "1/1✓", "11"] in [
        row.split() for row in done.stdout.split("\n")
    ]
    assert ":smile:" in done.stdout
    assert "[red]A[/] and Dóra share the win with 11 points." in done.stdout


def test_a_refusal_is_one_message_in_the_readers_language():
    done = tia("replay", "-", "--lang", "is", input=json.dumps(sample(plays=["SA", "D9"]), indent=1))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "Umferð 1, Björn: Ekki má spila ♦9. Skylt er að fylgja lit ef hægt er.\n"
