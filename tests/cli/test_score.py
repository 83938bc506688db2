import json

from tests.support.commands import tia
from tests.support.records import NAMES
from tests.support.sheets import CLEAN, SCORES, as_bytes, workbook


def test_a_workbook_on_standard_input_is_scored_as_json():
    done = tia("score", "-", "--json", input=as_bytes(workbook()))
    assert json.loads(done.stdout) == {
        "players": NAMES,
        "scores": SCORES,
        "totals": [31, 14, 21],
        "winners": [0],
    }


def test_a_warning_goes_to_standard_error_and_the_sheet_is_still_scored():
    done = tia("score", "-", "--rules", "blackout", "--lang", "is", input=CLEAN.replace("1,1,0,1", "1,1,1,1"))
    assert done.returncode == 0
    assert done.stderr.startswith("Aðvörun: Röð 2:")
    assert "Í forystu með 31 stig: Anna." in done.stdout


def test_a_slip_is_refused():
    done = tia("score", "-", "--json", input=CLEAN + "4,2,1,1,1,1,1,1")
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (1, "bad-sheet")
