"""Game records, rules files and score sheets, read as people save them and written to last."""

from tia.records.decoding import LARGEST_INPUT, decode, lines, opened, read_bytes
from tia.records.format import Seat
from tia.records.parsing import parse_json
from tia.records.record import Record, Turn, read_records
from tia.records.rules_file import load_rules

__all__ = [
    "LARGEST_INPUT",
    "Record",
    "Seat",
    "Turn",
    "decode",
    "lines",
    "load_rules",
    "opened",
    "parse_json",
    "read_bytes",
    "read_records",
]
