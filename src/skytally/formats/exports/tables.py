"""Writes an answer's tables: as CSV, or as an Excel workbook with a sheet for each."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from skytally.domain.answer import Value
from skytally.formats.files import replacing
from skytally.formats.tables import as_cell, write_table

SUFFIXES = (".csv", ".xlsx")
_NOT_IN_A_SHEET_NAME = re.compile(r"[\[\]:*?/\\']")
_NARROWEST, _WIDEST = 12, 40


@dataclass(frozen=True)
class Sheet:
    name: str
    titles: Sequence[str]
    rows: Sequence[Sequence[Value]]


def write_sheets(path: Path, sheets: Sequence[Sheet], notes: Sequence[str] = ()) -> None:
    """A CSV holds the first, and beside it those that have the same rows. It has no ``notes``."""
    if path.suffix.lower() == ".xlsx":
        with replacing(path) as scratch:
            scratch.write_bytes(_workbook(sheets, notes))
        return
    tables: list[list[Sequence[Value]]] = [[one.titles, *one.rows] for one in sheets]
    first, *others = tables
    for lines in others:
        if [line[0] for line in lines] == [line[0] for line in first]:
            first = [[*line, *more[1:]] for line, more in zip(first, lines, strict=True)]
    titles, *cells = ([as_cell(c) if isinstance(c, str) else c for c in line] for line in first)
    write_table(path, list(map(str, titles)), cells)


def _workbook(sheets: Sequence[Sheet], notes: Sequence[str]) -> bytes:
    import xlsxwriter

    memory = io.BytesIO()
    with xlsxwriter.Workbook(memory, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "bottom": 1})
        whole, fraction = (book.add_format({"num_format": one}) for one in ("#,##0", "#,##0.00"))
        names: list[str] = []
        for sheet in [*sheets, Sheet("Notes", ["Notes"], [[note] for note in notes])]:
            name = _NOT_IN_A_SHEET_NAME.sub(" ", sheet.name).capitalize()[:27]
            names.append(name)
            page = book.add_worksheet(f"{name} {n}" if (n := names.count(name)) > 1 else name)
            page.freeze_panes(1, 1)
            longest = max((len(str(row[0])) for row in sheet.rows), default=0)
            page.set_column(0, 0, min(max(longest + 2, _NARROWEST), _WIDEST))
            page.set_column(1, max(1, len(sheet.titles) - 1), _NARROWEST + 2)
            for row, cells in enumerate([sheet.titles, *sheet.rows]):
                for column, cell in enumerate(cells):
                    if isinstance(cell, str):  # never as a formula or a link
                        text = cell.encode(errors="replace").decode()
                        page.write_string(row, column, text, None if row else heading)
                    else:
                        page.write(row, column, cell, whole if isinstance(cell, int) else fraction)
    return memory.getvalue()
