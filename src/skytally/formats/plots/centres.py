"""Where on the image the centres in a table of sample plots are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats import coordinates
from skytally.formats.plots.cells import angle, is_blank, numbers, problem
from skytally.formats.plots.titles import axis_titles, squeezed
from skytally.formats.tables import Table

_FAR = 100
"""In widths of the image. Only plots that are so far off are taken to be a slip of the pen."""
_GRID_NUMBER = re.compile(r"\s*[EN]?\s*([-+\u2212]?\d[\d.,'\s]*(?:[eE][-+]?\d+)?)\s*m?\s*[EN]?\s*")
_WKT_POINT = re.compile(r"\s*POINT\s*Z?\s*\(\s*(\S+)\s+([^\s)]+).*", re.IGNORECASE)
_PAIRS = (r"\s*[;/]\s*", r",\s+", ",", r"(?<=[\d'\"° ][NS])\s+(?=.*[EW]$)", r"\s+(?=[EW])", r"\s+")


@dataclass(frozen=True)
class Axes:
    """The titles of a pair of columns."""

    x: str
    y: str
    in_degrees: bool


def with_pairs_split(table: Table) -> Table:
    """Where one column holds both, as "29.69, -81.99" or "POINT (-81.99 29.69)"."""
    if axes_of(table):
        return table
    cells = table.columns[axis_titles(table.columns)["both"][0]]
    if any(map(_WKT_POINT.fullmatch, cells)):
        titles = ("x", "y")
        pairs = [p.groups() if (p := _WKT_POINT.fullmatch(cell)) else (cell, "") for cell in cells]
    else:
        titles, pairs = ("Latitude", "Longitude"), list(map(_halves, cells))
    both = {title: [pair[at] for pair in pairs] for at, title in enumerate(titles)}
    return replace(table, columns={**table.columns, **both})


def _halves(cell: str) -> tuple[str, ...]:
    splits = (re.split(between, cell.strip(" ()")) for between in _PAIRS)
    return next((tuple(parts) for parts in splits if len(parts) == 2), (cell, ""))


def axes_of(table: Table) -> list[Axes]:
    """The map's first, since degrees beside them are often rounded."""
    titles = axis_titles(table.columns)
    return [
        Axes(x, y, in_degrees)
        for across, up, in_degrees in (("x", "y", False), ("longitude", "latitude", True))
        for x, y in zip(titles[across], titles[up], strict=False)
    ]


def is_coordinate(cell: str) -> bool:
    return angle(cell) is not None or bool(_GRID_NUMBER.fullmatch(cell))


def centres_of(table: Table, scene: Scene) -> tuple[Floats, list[str]]:
    """In pixels, with warnings. The first pair of columns that puts a plot on the image is used."""
    readings, refusals = [], []
    for axes in axes_of(table):
        try:
            pixels, warnings = _placed(table, axes, scene)
        except InputError as refusal:
            refusals.append(refusal)
            continue
        if _distance(pixels, scene) == 0:
            return pixels, warnings
        readings.append((pixels, warnings))
    if not readings:
        raise refusals[-1]
    return min(readings, key=lambda reading: _distance(reading[0], scene))


def _placed(table: Table, axes: Axes, scene: Scene) -> tuple[Floats, list[str]]:
    for title in (axes.x, axes.y):
        for row in np.flatnonzero(list(map(is_blank, table.columns[title])))[:1]:
            raise problem(table, row, f"the plot has no {title}. Fill it in, or remove the row.")
    if not axes.in_degrees and not _are_degrees(table, axes, scene):
        return _of_a_grid(table, axes, scene)
    points = np.column_stack([_degrees(table, title) for title in (axes.x, axes.y)])
    to_pixels = coordinates.from_crs(coordinates.WGS84, scene, table.name)
    pixels, warnings = to_pixels(points), []
    if _distance(pixels, scene) > _FAR:
        for mended, slip in _slips(points, axes):
            if _distance(to_pixels(mended), scene) == 0:
                pixels, warnings = to_pixels(mended), [_mended(table, slip)]
                break
        else:
            for row in np.flatnonzero(np.abs(points[:, 1]) > 90)[:1]:
                raise problem(table, row, f"{axes.y} must be from -90 to 90. Check the titles.")
    if np.allclose(points, points.round(4), rtol=0, atol=1e-9):
        warnings.append(
            f"The degrees in {table.name} have at most 4 decimals, so a plot may be 5 m or more "
            "from its true place. Save them with 6."
        )
    return pixels, warnings


def _slips(points: Floats, axes: Axes) -> Iterator[tuple[Floats, str]]:
    swapped = f"{axes.x} and {axes.y} changed over"
    yield points[:, ::-1], swapped
    for signs, where in (((-1, 1), "west"), ((1, -1), "south"), ((-1, -1), "south and west")):
        yield np.abs(points) * signs, f"the degrees taken as {where}"
        yield np.abs(points[:, ::-1]) * signs, f"{swapped}, and taken as {where}"


def _mended(table: Table, how: str) -> str:
    return (
        f"The plots of {table.name} are on the image only with {how}, so they were read that way."
    )


def _are_degrees(table: Table, axes: Axes, scene: Scene) -> bool:
    """Of x and y: small fractions that are off the map, or plots that all lie within one unit."""
    angles = [[angle(cell) for cell in table.columns[title]] for title in (axes.x, axes.y)]
    points = np.array(angles, dtype=float).T
    if not (np.abs(points) <= 180).all() or _are_pixels(axes):
        return False
    off_the_map = scene.crs is not None and _distance(scene.from_map(points), scene) > _FAR
    return bool(0 < np.ptp(points, axis=0).max() < 1 or (off_the_map and (points % 1).all()))


def _are_pixels(axes: Axes) -> bool:
    return bool(re.search("px|pixel", squeezed(axes.x)))


def _degrees(table: Table, title: str) -> Floats:
    values = np.array([angle(cell) for cell in table.columns[title]], dtype=float)
    for row in np.flatnonzero(~(np.abs(values) <= 360))[:1]:
        raise problem(
            table,
            row,
            f"{table.columns[title][row].strip()[:40]!r} in the column {title} is not in degrees. "
            "Write it as -81.99012 or 81°59'24.4\"W, or title map units Easting and Northing.",
        )
    backwards = re.search(r"[\W_]([SW]|[Ss]outh|[Ww]est)\W*$", title) and "/" not in title
    return -np.abs(values) if backwards else values


def _of_a_grid(table: Table, axes: Axes, scene: Scene) -> tuple[Floats, list[str]]:
    points = np.column_stack([_grid_numbers(table, title) for title in (axes.x, axes.y)])
    if _are_pixels(axes):
        return points, []
    if scene.transform is None:
        if not squeezed(axes.x).endswith("x") or _distance(points, scene) > 0:
            raise coordinates.unplaced(table.name, scene)
        return points, []
    to_pixels = coordinates.from_crs(None, scene, table.name)
    if _distance(pixels := to_pixels(points), scene) > _FAR:
        if _distance(swapped := to_pixels(points[:, ::-1]), scene) == 0:
            return swapped, [_mended(table, f"{axes.x} and {axes.y} changed over")]
        if _distance(points, scene) == 0:
            raise InputError(
                f"{axes.x} and {axes.y} in {table.name} are not on the map of {scene.name}. If "
                'they are pixels, give them the titles "x (px)" and "y (px)".'
            )
    return pixels, []


def _grid_numbers(table: Table, title: str) -> Floats:
    cells = [p[1] if (p := _GRID_NUMBER.fullmatch(cell)) else cell for cell in table.columns[title]]
    return numbers(table, title, cells).clip(-1e12, 1e12)


def _distance(pixels: Floats, scene: Scene) -> float:
    """From the image to the nearest of them, in widths of the image."""
    size = np.array([scene.width, scene.height])
    return float(np.abs(pixels - pixels.clip(0, size)).max(axis=1).min() / size.max())
