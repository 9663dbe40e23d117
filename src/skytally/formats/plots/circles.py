"""Makes circular sample plots from a table of their centres, or from a layer of points."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.detections import Column
from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.formats.files import some_of
from skytally.formats.plots import titles as plot_titles
from skytally.formats.plots.cells import is_blank, problem, radii
from skytally.formats.plots.centres import axes_of, centres_of, is_coordinate, with_pairs_split
from skytally.formats.plots.field_counts import field_counts
from skytally.formats.plots.titles import squeezed, unit_named
from skytally.formats.tables import Table, from_cell
from skytally.formats.vectors import VectorLayer
from skytally.formats.zone_names import titled, told_apart
from skytally.geometry.regions import shares_on
from skytally.settings import Settings

_CORNERS = 360
"""The outline is then within 0.003% of the radius: a third of a millimetre on a 400 m² plot."""
_SUMMARY = re.compile(r"(grand|sub)?(totals?|sum|summe|mean|average|avg)(of)?(all)?(plots)?")
_LISTED = 10


def plots_of_table(table: Table, scene: Scene, settings: Settings) -> tuple[list[Zone], list[str]]:
    """In the table's order, with warnings."""
    table, warnings = _rows_of_plots(with_pairs_split(_with_units_row(table)))
    if len(table.lines) > settings.max_zones:
        raise InputError(
            f"{table.name} has more than the limit of {settings.max_zones:,} plots. "
            "Raise it with SKYTALLY_MAX_ZONES."
        )
    centres, remarks = centres_of(table, scene)
    plots, notes = _plots(table, centres, radii(table, scene), scene, settings.zone_field)
    return plots, warnings + remarks + notes


def plots_of_points(
    layer: VectorLayer, file: str, scene: Scene, field: str | None
) -> tuple[list[Zone], list[str]]:
    """No plots, unless it is of single points that each have a radius or an area."""
    single = shapely.get_num_coordinates(layer.shapes) == 1
    if not (single.all() and plot_titles.size_columns(layer.fields)):
        return [], []
    table = Table(file, ",", layer.fields, range(1, len(single) + 1))
    try:
        sizes = radii(table, scene)
    except InputError as error:
        return [], [f"The points of {layer.name} were not made into plots. {error}"]
    title = titled(layer.fields, field) if field else None
    return _plots(table, shapely.get_coordinates(layer.shapes), sizes, scene, title)


def _plots(
    table: Table, centres: Floats, sizes: Floats, scene: Scene, field: str | None
) -> tuple[list[Zone], list[str]]:
    taken = [title for axes in axes_of(table) for title in (axes.x, axes.y)]
    names, warnings = _names(table, centres, field, taken)
    plots, remarks = field_counts(table, taken)
    circles = _circles(centres, sizes, scene)
    zones = [Zone(*parts) for parts in zip(names, circles, plots, strict=True)]
    return zones, warnings + remarks + _unseen(table, names, circles, scene)


def _circles(centres: Floats, sizes: Floats, scene: Scene) -> Column:
    """Round on the ground, and each of exactly its circle's area."""
    step = 2 * math.pi / _CORNERS
    angles = step * np.arange(_CORNERS)
    ring = np.column_stack([np.cos(angles), np.sin(angles)]) * math.sqrt(step / math.sin(step))
    ring = ring @ np.linalg.inv(np.reshape(scene.ground or np.eye(2), (2, 2))).T
    # Beyond this, a centre is off any image, and its corners would be rounded together.
    circles: Column = shapely.polygons(
        centres.clip(-1e9, 1e9)[:, None] + sizes[:, None, None] * ring
    )
    return circles


def _with_units_row(table: Table) -> Table:
    """Units may have a row of their own, under the titles."""
    sizes = [one.title for one in plot_titles.size_columns(table.columns) if not one.unit]
    units = {t: cell for t in sizes for cell in table.columns[t][:1] if unit_named(cell)}
    if not units:
        return table
    columns = {f"{t} {units[t]}" if t in units else t: own[1:] for t, own in table.columns.items()}
    return replace(table, columns=columns, lines=table.lines[1:])


def _rows_of_plots(table: Table) -> tuple[Table, list[str]]:
    """Without totals and notes. Any other row that has no centre is reported."""
    pairs = [(table.columns[axes.x], table.columns[axes.y]) for axes in axes_of(table)]
    titles, kept, unplaced = list(map(squeezed, table.columns)), [], []
    for row, cells in enumerate(zip(*table.columns.values(), strict=True)):
        filled = [cell for cell in cells if not is_blank(cell)]
        if not filled or _SUMMARY.fullmatch(squeezed(filled[0])):
            continue
        # "Plots measured,12" is a note, though its number is under a coordinate's title.
        given = sum(is_coordinate(own[row]) for pair in pairs for own in pair)
        if given > 1 or (given and len(filled) > 2):
            kept.append(row)
        elif len(filled) > 1 and list(map(squeezed, cells)) != titles:
            unplaced.append(f"{filled[0].strip()[:40]} (line {table.lines[row]})")
    if not kept:
        raise InputError(
            f"{table.name} has no row with a plot's centre. Give each as numbers, such as 29.69234 "
            "and -81.99012."
        )
    columns = {title: [own[row] for row in kept] for title, own in table.columns.items()}
    table = replace(table, columns=columns, lines=[table.lines[row] for row in kept])
    return table, _listed(table, unplaced, "row", "with no centre, left out")


def _name_title(table: Table, field: str | None, taken: Sequence[str]) -> str | None:
    if field:
        if title := titled(table.columns, field):
            return title
        there = some_of(list(filter(None, table.columns)), 30)
        raise InputError(f"{table.name} has no column {field!r}. Its columns are: {there}.")
    first = next(iter(table.columns))
    known = [*taken, *(one.title for one in plot_titles.size_columns([first]))]
    known += [*plot_titles.count_titles([first]), *plot_titles.axis_titles([first])["both"]]
    differ = len(set(table.columns[first])) == len(table.lines)
    return plot_titles.name_title(table.columns) or (
        first if differ and first not in known else None
    )


def _names(
    table: Table, centres: Floats, field: str | None, taken: Sequence[str]
) -> tuple[list[str], list[str]]:
    """Two plots never share one, or they would be a single zone."""
    title = _name_title(table, field, taken)
    names = _tidied(table.columns[title]) if title is not None else [""] * len(table.lines)
    groups = [_tidied(table.columns[one]) for one in plot_titles.group_titles(table.columns)]
    names = told_apart(names, groups)
    first_row: dict[tuple[str, float, float], int] = {}
    for row, (name, (x, y)) in enumerate(zip(names, centres.tolist(), strict=True)):
        if (earlier := first_row.setdefault((name, x, y), row)) != row:
            raise problem(
                table,
                row,
                f"the plot has the same name and centre as that on line {table.lines[earlier]}. "
                "Give each plot one row, with its trees added up as its field count.",
            )
    names = [name or f"Plot {row}" for row, name in enumerate(names, 1)]
    repeated = [name for name, uses in Counter(names).items() if uses > 1]
    while len(uses := Counter(names)) < len(names):
        rows = zip(names, table.lines, strict=True)
        names = [name if uses[name] == 1 else f"{name} (line {line})" for name, line in rows]
    warning = (
        f"In {table.name}, several plots are called {some_of(repeated)}. They are kept apart by "
        "their line numbers; to name them by another column, give --zone-field."
    )
    return names, [warning] * bool(repeated)


def _tidied(cells: Sequence[str]) -> list[str]:
    """A data frame saves plot 1 as 1.0, but 1.0 beside 1.1 is a name."""
    names = [" ".join(from_cell(cell).split()) for cell in cells]
    if all(re.fullmatch(r"\d+[.,]0+|", name) for name in names):
        return [re.sub(r"[.,]0+$", "", name) for name in names]
    return names


def _unseen(table: Table, names: Sequence[str], circles: Column, scene: Scene) -> list[str]:
    rows = np.array([f"{n} (line {line})" for n, line in zip(names, table.lines, strict=True)])
    on_it = shapely.intersects(circles, shapely.box(0, 0, scene.width, scene.height))
    shares = shares_on(scene.footprint, circles)
    warnings = [
        *_listed(table, rows[~on_it].tolist(), "plot", "outside the image"),
        *_listed(table, rows[on_it & (shares == 0)].tolist(), "plot", "on masked ground"),
        *_listed(table, rows[(shares > 0) & (shares < 0.99)].tolist(), "plot", "only partly seen"),
    ]
    if not on_it.any():
        warnings.append(
            f"No plot of {table.name} is on {scene.name}. Check that it is the table for this "
            "image, and that any x and y are in the image's CRS."
        )
    return warnings


def _listed(table: Table, names: Sequence[str], noun: str, what: str) -> list[str]:
    count = f"{len(names):,} {noun}{'' if len(names) == 1 else 's'}"
    return [f"{table.name} has {count} {what}: {some_of(names, _LISTED)}."] * bool(names)
