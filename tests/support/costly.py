"""Jobs and files that are small to send and dear to read. Run them only under caps."""

import io
import sys
import time
import zipfile

from tia import capped
from tia.rules import Text, TiaError

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_SHARED_CELL = '<c t="s"><v>0</v></c>'


def spin():
    until = time.process_time() + 20
    while time.process_time() < until:
        pass


def swell():
    return len(b"x" * (512 << 20))


def swell_and_call_it_damage():
    try:
        swell()
    except Exception:
        raise TiaError("bad-sheet", Text("The file is damaged.")) from None


def hold(size):
    held = b"x" * size
    time.sleep(20)
    return len(held)


def serve_as_on_a_mac(*arguments):
    sys.platform = "darwin"
    capped._serve(*arguments)


def workbook(rows, tabs=1, shared="x"):
    sheets = "".join(f'<sheet name="t{tab}" sheetId="1" r:id="a"/>' for tab in range(tabs))
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{_TYPE}.sharedStrings+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}/relationships">'
        f'<Relationship Id="a" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_OFFICE}"><sheets>{sheets}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{_PACKAGE}/relationships">'
        f'<Relationship Id="a" Type="{_OFFICE}/worksheet" Target="s.xml"/></Relationships>',
        "xl/sharedStrings.xml": f"<sst {_MAIN}><si><t>{shared}</t></si></sst>",
        "xl/s.xml": f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>",
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        for name, content in parts.items():
            book.writestr(name, content)
    return file.getvalue()


def workbooks():
    """Each took the first release a gigabyte, or many seconds."""
    row = f"<row>{_SHARED_CELL * 256}</row>"
    return {
        "one long string in many cells": workbook(row, shared=" \U0001f0a1" + "a" * 2**20),
        "rows that reach column ZZZ": workbook('<row><c><v>1</v></c><c r="ZZZ1"/></row>' * 8560, tabs=20),
        "many tabs of wordy cells": workbook(row * 50, tabs=23, shared="a " * 59 + "b"),
    }


def past_the_caps():
    """No check of their size or tags refuses these."""
    cell = '<table:table-cell office:value-type="string" table:number-columns-repeated="1000">'
    row = f'<table:table-row table:number-rows-repeated="50000">{cell}<text:p>x</text:p>'
    content = f'<office:spreadsheet><table:table table:name="t">{row}</table:table-cell></table:table-row>'
    with zipfile.ZipFile(ods := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f"{content}</table:table></office:spreadsheet>")
    return {
        "memory": ods.getvalue(),
        "time": workbook('<row><c><v>1</v></c><c r="ZZZ1"/></row>' * 8560, tabs=20),
    }
