"""Score sheets in CSV and xlsx."""

from tia.records.sheets.reading import read_sheet
from tia.records.sheets.sheet import ScoreSheet
from tia.records.sheets.writing import MEDIA_TYPES, write_sheet

__all__ = ["MEDIA_TYPES", "ScoreSheet", "read_sheet", "write_sheet"]
