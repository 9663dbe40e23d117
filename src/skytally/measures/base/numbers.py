"""Numbers and lists as a colleague would say them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from skytally.domain.answer import Value

ROWS_IN_TEXT = 12

_UNITS = {
    "m2": "m²", "km2": "km²", "ft2": "ft²", "mile2": "mi²", "px2": "px²", "inch": "in",
    "mile": "mi", "acre": "acres", "per ha": "per hectare", "per m2": "per m²",
    "per km2": "per km²", "per ft2": "per ft²", "per mile2": "per mi²", "per px2": "per px²",
}  # fmt: skip


def number(value: float) -> str:
    """Counts in full, and measurements to about three digits."""
    if isinstance(value, int) or abs(value) >= 100 or value == 0:
        return f"{value:,.0f}"
    decimals = 2 - math.floor(math.log10(abs(value)))
    return f"{value:.{decimals}f}".rstrip("0").rstrip(".")


def figure(value: Value, unit: str | None = None) -> str:
    if value is None:
        return "none"
    if isinstance(value, bool | str):
        return {True: "yes", False: "no"}[value] if isinstance(value, bool) else value
    return with_unit(number(value), unit)


def exact(value: float, unit: str | None = None) -> str:
    """A number that the user gave, which is repeated and not rounded."""
    return with_unit(f"{value:,.10g}", unit)


def with_unit(digits: str, unit: str | None) -> str:
    if not unit:
        return digits
    return f"{digits}%" if unit == "%" else f"{digits} {unit_name(unit)}"


def unit_name(unit: str) -> str:
    return _UNITS.get(unit, unit)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def bulleted(rows: Sequence[str], total: int) -> str:
    more = [f"and {total - len(rows):,} more"] if total > len(rows) else []
    return "".join(f"\n- {row}" for row in [*rows, *more])


def position(row: Mapping[str, Value]) -> str:
    place = f"pixel ({row['x']:.0f}, {row['y']:.0f})"
    if "map_x" in row:
        decimals = 6 if abs(float(row["map_x"] or 0)) <= 360 else 1
        place += f", map ({row['map_x']:.{decimals}f}, {row['map_y']:.{decimals}f})"
    return place
