"""Delimited text as spreadsheets save it, in any locale."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from unicodedata import normalize

import numpy as np

from skytally.domain.arrays import Floats
from skytally.errors import InputError
from skytally.formats.files import replacing

_DELIMITERS = ",;\t| "
_TITLE_ROWS = 100
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
BLANKS = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-")
_GROUPING = str.maketrans("\u2212", "-", " \u00a0\u202f'\u2019")
_DIGIT = re.compile(r"\d")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def as_cell(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def from_cell(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def column_key(title: str) -> str:
    """ "X Min (px)" and "xmin" are the same column."""
    return re.sub(r"\(.*\)|[\W_]", "", title.casefold())


def shows_decimal_mark(cell: str) -> bool:
    """11,28 does. 1,128 and 11 do not."""
    return bool(re.search(r"\d[.,]\d", cell)) and not _EITHER_WAY.fullmatch(cell.strip())


@dataclass(frozen=True)
class Table:
    name: str
    delimiter: str
    columns: Mapping[str, Sequence[str]]
    lines: Sequence[int]
    """The file's line number for each row."""

    def numbers(self, keys: Sequence[str]) -> Floats:
        """Rows x keys, NaN where blank. The columns share one decimal mark."""
        cells = [self.columns[key] for key in keys]
        if self.delimiter != ";":
            try:
                return np.array([list(map(float, column)) for column in cells]).T
            except ValueError:
                pass
        cells = [[normalize("NFKC", c).strip().translate(_GROUPING) for c in own] for own in cells]
        mark = self._decimal_mark(cells)
        return np.array(
            [
                [self._number(cell, mark, key, row) for row, cell in enumerate(column)]
                for key, column in zip(keys, cells, strict=True)
            ]
        ).T

    def _decimal_mark(self, cells: Sequence[Sequence[str]]) -> str:
        doubtful = None
        for column in cells:
            for line, cell in zip(self.lines, column, strict=True):
                if _EITHER_WAY.fullmatch(cell):
                    doubtful = doubtful or (line, cell)
                elif found := re.fullmatch(r"[-+\d.,]*([.,])\d+(?:[eE][-+]?\d+)?%?", cell):
                    repeated = cell.count(found[1]) > 1
                    return {".": ",", ",": "."}[found[1]] if repeated else found[1]
        if doubtful is None or (self.delimiter == "," and "." in doubtful[1]):
            return "."
        raise InputError(
            f"{self.name}, line {doubtful[0]}: {doubtful[1]} could have a decimal mark or a "
            "thousands separator. Save the table without thousands separators, with commas "
            "between columns and points for decimals."
        )

    def _number(self, cell: str, mark: str, key: str, row: int) -> float:
        if cell.lower() in BLANKS:
            return np.nan
        grouping = "." if mark == "," else ","
        plain = re.sub(rf"(?<=\d)[{grouping}](?=\d{{3}}(?!\d))", "", cell)
        try:
            if grouping in plain:
                raise ValueError(plain)
            plain = plain.replace(mark, ".")
            return float(plain[:-1] + "e-2") if plain.endswith("%") else float(plain)
        except ValueError:
            raise InputError(
                f"{self.name}, line {self.lines[row]}: {cell[:40]!r} in the column {key} is not a "
                "number like the others. Correct it, or remove the row."
            ) from None


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with (
        replacing(path) as scratch,
        scratch.open("w", newline="", encoding="utf-8", errors="replace") as file,
    ):
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(columns)
        writer.writerows(rows)


def read_table(
    name: str, text: str, required: Sequence[str], most_rows: int, *others: Sequence[str]
) -> Table | None:
    """The rows under the first line that has the required columns, or one of the other sets."""

    def keys_of(titles: list[str]) -> list[str] | None:
        keys = [column_key(title) for title in titles]
        return keys if any(set(wanted) <= set(keys) for wanted in (required, *others)) else None

    return find_table(name, text, keys_of, most_rows)


def find_table(
    name: str, text: str, keys_of: Callable[[list[str]], list[str] | None], most_rows: int
) -> Table | None:
    """The rows under the first line for whose cells ``keys_of`` gives the columns' keys."""
    text = text.rstrip("\x1a\0")
    try:
        for delimiter in _DELIMITERS:
            stream = io.StringIO(text, newline=None)
            for line, title_row in enumerate(islice(iter(stream.readline, ""), _TITLE_ROWS), 1):
                titles = next(csv.reader([title_row[:10_000]], delimiter=delimiter), [])
                if keys := keys_of(titles):
                    return _body(name, stream, delimiter, keys, line, most_rows)
    except csv.Error as error:
        raise InputError(f"{name} is not a well-formed table ({error}). Save it again.") from error
    return None


def _body(
    name: str, stream: io.StringIO, delimiter: str, keys: list[str], header: int, most_rows: int
) -> Table:
    if repeated := [key for key in keys if key and keys.count(key) > 1]:
        raise InputError(f"{name} has two columns called {repeated[0]}. Remove or rename one.")
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True)
    cells: list[str] = []  # in one list, since a list for each row keeps the garbage collector busy
    lines, width = [], len(keys)
    last, plain_keys = header, list(map(column_key, keys))
    for row in reader:
        line, last = last + 1, header + reader.line_num
        if last > line and row[-1].count(delimiter) >= width:
            raise InputError(f"{name}, line {line}: a quotation mark is never closed.")
        filled = "".join(row).strip()
        if not filled or (filled[0] == "#" and len(row) < width):
            continue
        if not _DIGIT.search(filled) and [column_key(cell) for cell in row] == plain_keys:
            continue  # the header again, where files were joined
        if len(row) > width and "".join(row[width:]).strip():
            raise InputError(
                f"{name}, line {line} has {len(row)} cells under {width} columns. "
                "Put quotes round any cell that holds the delimiter."
            )
        cells += row if len(row) == width else row[:width] + [""] * (width - len(row))
        lines.append(line)
        if len(lines) > most_rows:
            raise InputError(
                f"{name} has more than the limit of {most_rows:,} rows. "
                "Raise it with SKYTALLY_MAX_BOXES."
            )
    return Table(name, delimiter, {key: cells[at::width] for at, key in enumerate(keys)}, lines)
