"""The numbers in a table of sample plots: degrees, and sizes with their units."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from unicodedata import normalize

import numpy as np

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.plots import titles as plot_titles
from skytally.formats.plots.titles import SizeColumn, unit_named
from skytally.formats.tables import BLANKS, Table, shows_decimal_mark
from skytally.geometry.ruler import METRES, SQUARE_METRES

_DECIMAL = r"\d+(?:[.,]\d+(?:[eE][-+]\d\d)?)?"
_MARKS = str.maketrans("º˚\u2019\u2018\u2032\u00b4\u201d\u201c\u2033\u2212\u2013", "°°''''\"\"\"--")
_ANGLE = re.compile(
    rf"(?P<before>[NSEW]?) ?(?P<sign>[-+]?) ?(?P<d>{_DECIMAL})"
    rf"(?:(?: ?(?:°|deg|d|:) ?| )(?P<m>{_DECIMAL})(?:(?: ?['m:] ?| )(?P<s>{_DECIMAL}))?)?"
    r" ?(?:°|''|'|\")? ?(?P<after>[NSEWnsew]?)"
)
_AMOUNT = re.compile(
    r"(?:(\d+) ?[/\u2044] ?(?=\d))?([-+]?[\d.,' ]*\d(?:[eE][-+]?\d+)?)(?:th|st|nd|rd)?[ -]*(.*)"
)
_AGREE = 0.05
"""Between two radii that one row gives. An area is often rounded to one digit."""


def problem(table: Table, row: int, what: str) -> InputError:
    return InputError(f"{table.name}, line {table.lines[row]}: {what}")


def is_blank(cell: str) -> bool:
    return cell.strip().casefold() in BLANKS


def angle(cell: str) -> float | None:
    """Degrees, from decimals or minutes and seconds, with a sign or a hemisphere."""
    text = " ".join(normalize("NFKC", cell.translate(_MARKS)).split()).removeprefix("'")
    text = re.sub(r"(m ?[\d.,]+)s", r'\1"', text)  # seconds, and not south
    if not (found := _ANGLE.fullmatch(text)) or (found["before"] and found["after"]):
        return None
    parts = [float(found[key].replace(",", ".")) for key in "dms" if found[key]]
    if any(part % 1 for part in parts[:-1]) or any(part > 60 for part in parts[1:]):
        return None
    letter = (found["before"] or found["after"]).upper()
    if found["sign"] == "-" and letter in ("N", "E"):
        return None
    sign = -1 if found["sign"] == "-" or letter in ("S", "W") else 1
    return sign * sum(part / 60.0**place for place, part in enumerate(parts))


def numbers(table: Table, title: str, cells: Sequence[str]) -> Floats:
    """Its own decimal mark comes first, as coordinates are often pasted in from elsewhere."""
    columns = {title: cells}
    if not any(map(shows_decimal_mark, cells)):
        every = (cell for column in table.columns.values() for cell in column)
        plain = (
            cell
            for cell in every
            if re.fullmatch(r"[-+]?(\d+|\d{1,3}([.,])\d{3}(\2\d{3})*(?!\2))[.,]\d+", cell)
        )
        if example := next(filter(shows_decimal_mark, plain), None):
            columns[""] = [example] * len(cells)
    values = replace(table, columns=columns).numbers(list(columns))[:, 0]
    for row in np.flatnonzero(~np.isfinite(values) & ~np.array(list(map(is_blank, cells))))[:1]:
        raise problem(table, row, f"{cells[row][:40]!r} in the column {title} is not a number.")
    return values


def radii(table: Table, scene: Scene) -> Floats:
    """In metres, or in pixels where the image has no scale."""
    columns = plot_titles.size_columns(table.columns)
    if not columns:
        raise InputError(
            f"{table.name} gives no size for its plots. Add a column with its unit in the title, "
            'such as "Radius (m)" or "Area (ha)".'
        )
    _require_circles(table)
    first, *others = [one for one in columns if _has_units(table, one)] or columns
    result = _radii_by(table, first, scene)
    for other in (one for one in others if one.of_the_plot or one.extent != "diameter"):
        second = _radii_by(table, other, scene)
        for row in np.flatnonzero(np.abs(second / result - 1) > _AGREE)[:1]:
            sizes = (f"{one.title} is {table.columns[one.title][row]}" for one in (first, other))
            both = " and ".join(sizes)
            advice = "Remove or rename the column that is not the plot's size."
            raise problem(table, row, f"{both}, which are different circles. {advice}")
        result = np.where(np.isnan(result), second, result)
    for row in np.flatnonzero(np.isnan(result))[:1]:
        raise problem(table, row, f"the plot has no {first.title}. Fill it in on every row.")
    return result


def _require_circles(table: Table) -> None:
    title = plot_titles.first_titled(table.columns, "(plot)?(shape|type)")
    for row, cell in enumerate(table.columns[title] if title else ()):
        if re.search("square|rect|strip|belt|variable|prism", cell.casefold()):
            raise problem(
                table,
                row,
                f"the plot is {cell.strip()[:40]!r}, and a table gives only fixed circles. "
                "Give the outlines of other shapes in a GIS file.",
            )


def _stated(table: Table, column: SizeColumn) -> list[tuple[str, str, str]]:
    """Each cell's numerator if it is a fraction, its number, and its unit's words."""
    units = plot_titles.first_titled(table.columns, "(radius|area|size|plot)?units?")
    parts = []
    for row, cell in enumerate(table.columns[column.title]):
        found = _AMOUNT.fullmatch(normalize("NFKC", cell).strip())
        above, number, words = (found[1] or "", found[2], found[3]) if found else ("", cell, "")
        beside = table.columns[units][row] if units else ""
        parts.append((above, number, words or (beside if unit_named(beside) else "")))
    return parts


def _has_units(table: Table, column: SizeColumn) -> bool:
    return bool(column.unit) or any(unit_named(words) for *_, words in _stated(table, column))


def _radii_by(table: Table, column: SizeColumn, scene: Scene) -> Floats:
    stated = _stated(table, column)
    values = numbers(table, column.title, [number for _, number, _ in stated])
    result = np.full(len(values), np.nan)
    for row in np.flatnonzero(~np.isnan(values)).tolist():
        (above, _, words), value = stated[row], float(values[row])
        try:
            if words and not unit_named(words):
                raise ValueError("is not a size such as 11.28 m, 37.2 ft, 0.04 ha or 1/10 acre")
            if not 0 < value < 1e9 or (above and not int(above)):
                raise ValueError("cannot be a plot's size. Correct it, or remove the row")
            size = int(above) / value if above else value
            result[row] = _radius(size, unit_named(words) or column.unit, column, scene)
        except ValueError as error:
            cell = table.columns[column.title][row].strip()[:40]
            raise problem(table, row, f"{cell!r} in the column {column.title} {error}.") from None
    return result


def _radius(size: float, unit: str | None, column: SizeColumn, scene: Scene) -> float:
    of_length = column.extent in ("radius", "diameter")
    if unit is None:
        units = ("m", "ft") if of_length else ("ha", "m2", "acres")
        titles = " or ".join(f'"{column.title} ({one})"' for one in units)
        raise ValueError(f"has no unit. Put it in the title, as in {titles}")
    if (unit in SQUARE_METRES) == of_length:
        kind = "an area" if of_length else "a length, which may be a radius, a diameter or a side"
        title = "Area" if of_length else "Radius"
        raise ValueError(f'is {kind}. Say which in the title, as in "{title} ({unit})"')
    if unit in SQUARE_METRES:
        radius = math.sqrt(size * SQUARE_METRES[unit] / math.pi)
    else:
        radius = size * METRES.get(unit, 1) / (2 if column.extent == "diameter" else 1)
    if unit == "px":
        return radius * math.sqrt(abs(np.linalg.det(np.reshape(scene.ground or np.eye(2), (2, 2)))))
    if scene.ground is None:
        raise ValueError(
            f"is a size on the ground, but {scene.name} has no known scale. Give it with --gsd, "
            'or give "Radius (px)"'
        )
    return radius
