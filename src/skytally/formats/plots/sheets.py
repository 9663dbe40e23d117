"""Finds the table of sample plots in a CSV file or a workbook."""

from __future__ import annotations

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from unicodedata import normalize

from skytally.errors import InputError
from skytally.formats.files import decode, read_bytes, some_of
from skytally.formats.plots.titles import has_centres, size_columns
from skytally.formats.tables import Table, find_table
from skytally.formats.vectors import cell_text, is_binary_vector
from skytally.settings import Settings

EXAMPLE = "Plot,Latitude,Longitude,Radius (m)"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_MOST_UNZIPPED_BYTES, _MOST_CELLS = 200 << 20, 20_000_000
_CELL = re.compile(rb"""\br\s*=\s*["']([A-Za-z]{1,3})(\d{1,10})["'][^<>]*(?<!/)>""")
_MOST_COLUMNS, _LONGEST_CELL = 500, 200
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_MARKUP = re.compile(r"\s*(\{|<\?xml|<!--|<kml|<OGR)")


def read_plot_table(path: Path, settings: Settings) -> Table | None:
    """Its columns go by their titles. None for what is neither plain text nor a workbook."""
    head = read_bytes(path, 16)
    if head.startswith(_OLD_EXCEL) or (head.startswith(b"PK") and _is_workbook(path)):
        return _of_a_workbook(path, settings)
    if is_binary_vector(head) or not (text := decode(read_bytes(path))) or _MARKUP.match(text):
        return None
    for wanted in (_has_sizes_too, has_centres):  # a title above the table may name coordinates
        if table := _table(path.name, text, wanted, settings):
            return table
    raise InputError(
        f"{path.name} is not a GIS file that Skytally reads, nor a table with a title over each "
        "plot's latitude and longitude, or its x and y. Give GeoJSON, a GeoPackage, a shapefile, "
        f"KML or KMZ, or a table such as {EXAMPLE}."
    )


def _has_sizes_too(titles: Iterable[str]) -> bool:
    return has_centres(titles) and bool(size_columns(titles))


def _table(
    name: str, text: str, wanted: Callable[[list[str]], bool], settings: Settings
) -> Table | None:
    def keys_of(cells: list[str]) -> list[str] | None:
        titles = list(map(_tidied, cells))
        distinct = list(dict.fromkeys(titles))
        return titles if 1 < len(distinct) <= _MOST_COLUMNS and wanted(distinct) else None

    table = find_table(name, _with_titles_on_one_line(text), keys_of, settings.max_boxes)
    columns = table.columns.items() if table else ()
    return table and replace(table, columns={t: list(map(_tidied, own)) for t, own in columns})


def _tidied(cell: str) -> str:
    return " ".join(_CONTROL.sub(" ", normalize("NFC", cell)).split())[:_LONGEST_CELL]


def _with_titles_on_one_line(text: str) -> str:
    """A spreadsheet saves a title that was wrapped before its unit as "Radius\\n(m)"."""
    return re.sub(r'("[^"\r\n,;\t]{1,40})\r?\n(\([^"\r\n]{1,20}\)")', r"\1 \2", text)


def _is_workbook(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return not {"xl/workbook.xml", "content.xml"}.isdisjoint(archive.namelist())
    except (zipfile.BadZipFile, UnicodeError, NotImplementedError) as error:
        raise InputError(f"{path.name} is damaged ({error}). Save or export it again.") from error


def _of_a_workbook(path: Path, settings: Settings) -> Table:
    sheets = _sheets(path, settings.zone_layer)
    for wanted in (_has_sizes_too, has_centres):
        read = partial(_table, wanted=wanted, settings=settings)
        found = {
            sheet: table
            for sheet, text in sheets.items()
            if (table := read(f"{path.name}, sheet {sheet}", text)) and table.lines
        }
        if len(found) > 1:
            raise InputError(
                f"{path.name} has plots on {len(found)} sheets: {some_of(list(found), 20)}. Choose "
                "one with --zone-layer, or save it as a file of its own."
            )
        if found:
            return found.popitem()[1]
    raise InputError(
        f"{path.name} has no sheet with rows under titles for each plot's latitude and longitude, "
        f"or its x and y (tried: {some_of(list(sheets), 20)}). Give it titles such as {EXAMPLE}."
    )


def _sheets(path: Path, wanted: str | None) -> dict[str, str]:
    """Each as CSV, with a line for each of its rows, so that both are read the same way."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    damaged = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)
    try:
        _check_size(path)
        with CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path))) as book:
            about = book.sheets_metadata
            names = [one.name for one in about if one.visible == SheetVisibleEnum.Visible]
            if wanted is not None:
                names = [name for name in book.sheet_names if name.casefold() == wanted.casefold()]
            if not names:
                there = some_of(book.sheet_names, 20)
                raise InputError(f"{path.name} has no sheet {wanted!r}. Its sheets are: {there}.")
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
            return {one.name: _as_csv(one.to_python(skip_empty_area=False)) for one in sheets}
    except (CalamineError, *damaged) as error:
        raise InputError(
            f"{path.name} cannot be read as a workbook ({str(error)[:200]}). Save it again without "
            "a password, or as CSV."
        ) from error


def _check_size(path: Path) -> None:
    """A sheet is held in memory as one rectangle, out to its furthest cell."""
    if not zipfile.is_zipfile(path):
        return
    advice = "Copy the plots to a new workbook, or save them as CSV."
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNZIPPED_BYTES:
            raise InputError(f"{path.name} unpacks to over 200 MB. {advice}")
        for name in archive.namelist():
            width = height = 0
            for cell in _CELL.finditer(archive.read(name)):
                digits = enumerate(reversed(cell[1].upper()))
                width = max(width, sum((letter - 64) * 26**place for place, letter in digits))
                height = max(height, int(cell[2]))
            if width * height > _MOST_CELLS:
                raise InputError(
                    f"{path.name} has cells as far out as row {height:,} and column {width:,}. "
                    + advice
                )


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_tidied(cell_text(cell)) for cell in row] for row in rows)
    return text.getvalue()
