"""The sheet on which a person writes how many things each drawn cell really holds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from skytally.errors import InputError
from skytally.formats.files import decode, read_bytes
from skytally.formats.tables import Table, as_cell, read_table, write_table

COLUMNS = ("sample", "cell", "picture", "boxes", "count")
_NEEDED = ("sample", "cell", "count")
_MOST_ROWS = 100_000
_MOST_IN_A_CELL = 100_000


@dataclass(frozen=True)
class Sheet:
    sample: str
    counts: dict[int, int]
    """By cell number, from 1. Cells that were left blank are absent."""


def write_sheet(path: Path, sample: str, rows: Iterable[tuple[int, str, int]]) -> None:
    """Each row is a cell's number, its picture's name and its boxes.

    The count is left blank, so that a cell which nobody looked at cannot pass for checked.
    """
    write_table(path, COLUMNS, [(sample, n, as_cell(name), boxes, "") for n, name, boxes in rows])


def read_sheet(path: Path) -> Sheet:
    content = read_bytes(path)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path.name} is a workbook. Save it as CSV, and give that file.")
    table = read_table(path.name, decode(content), _NEEDED, _MOST_ROWS)
    if table is None:
        raise InputError(
            f"{path.name} has no header with the columns {', '.join(_NEEDED)}. "
            "Give the sheet that `skytally check -o` wrote, saved as CSV."
        )
    counts: dict[int, int] = {}
    samples = set()
    numbers = table.numbers(["cell", "count"]) if table.lines else np.empty((0, 2))
    for row, (cell, count) in enumerate(numbers.tolist()):
        sample = table.columns["sample"][row].strip().casefold()
        if np.isnan(count) and table.columns["count"][row].strip() == "":
            continue
        if "total" in sample or (np.isnan(cell) and not sample.startswith("s-")):
            continue  # a line of totals
        cell, count = _whole(table, row, "cell", cell, 1), _whole(table, row, "count", count, 0)
        if counts.setdefault(cell, count) != count:
            raise InputError(
                f"{path.name}, line {table.lines[row]}: cell {cell} has two counts, "
                f"{counts[cell]} and {count}. Remove one of them."
            )
        samples.add(sample)
    if not counts:
        raise InputError(
            f"{path.name} has no counts. Fill in its count column, with 0 for an empty cell, "
            "and save it."
        )
    if len(samples - {""}) != 1:
        raise InputError(
            f"The sample column of {path.name} must name one sample, as it did when it was "
            "written. Restore it, or give each sample's sheet on its own."
        )
    return Sheet(max(samples), counts)


def _whole(table: Table, row: int, key: str, value: float, least: int) -> int:
    if not (least <= value <= _MOST_IN_A_CELL and value % 1 == 0):
        raise InputError(
            f"{table.name}, line {table.lines[row]}: the {key} must be a whole number from "
            f"{least}, not {table.columns[key][row].strip()[:40]!r}. Correct it."
        )
    return int(value)
