"""The report's section on a plantation's rows, its empty places and its survival."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import shapely

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.classes import DEAD
from skytally.domain.plan import Query
from skytally.formats.colours import HEALTH_COLOURS
from skytally.formats.maps.survey_map import MOST_DRAWN
from skytally.measures.base.inventory import Inventory
from skytally.measures.queries.tables import TABLE
from skytally.measures.rows import BLOCKS
from skytally.project.evidence import Evidence
from skytally.report.content import (
    Block,
    Card,
    Cards,
    Heading,
    Picture,
    Text,
    card_of,
    columns_in,
    table_of,
    written,
)
from skytally.report.figures import Figures, found
from skytally.report.maps import Sheet

_ROW_COLOUR, _EMPTY_COLOUR = "#7df9ff", "#ff2d95"
_MOST_ROWS_DRAWN, _MOST_NUMBERED = 200, 20


def plantation_section(figures: Figures) -> Iterator[Block]:
    """Nothing, where the trees stand in no rows."""
    query = Query(subject=figures.trees)
    counts = [query.but(measure=name) for name in ("empty_places", "survival")]
    by_stand = [one.but(by="zone") for one in counts] if figures.regions.stands else []
    # As one question, so that the rows are looked for once.
    spacing = query.but(measure="row_spacing", unit=figures.length_unit)
    answer = figures.ask(spacing, *counts, *by_stand)
    if not (answer and (blocks := found(answer, BLOCKS))):
        return
    figures.used.add("rows")
    yield Heading("Planting rows")
    picture = _map(figures, answer)
    yield Cards(tuple(_cards(answer, blocks, figures.scene.knows_north)))
    yield Text(f"{_survival(answer)} See {picture.name}.")
    if blocks.table[1:]:
        columns = columns_in(blocks)
        del columns["Rows another way"]
        yield table_of(columns)
    if stands := found(answer, TABLE):
        names, empty, survival, *_ = columns_in(stands).values()
        columns = {"Stand": names, **figures.map_column(names)}
        yield table_of(columns | {"Empty places": empty, "Survival (%)": survival})
    yield picture


def _value(answer: Answer, name: str) -> Value:
    return finding.value if (finding := found(answer, name)) else None


def _cards(answer: Answer, blocks: Finding, knows_north: bool) -> Iterator[Card]:
    """The layout of several blocks is in their table."""
    block, *others = blocks.table
    grid = "" if block["grid"] == "unaligned" else f"On a {block['grid']} grid"
    note = f"In {len(blocks.table):,} blocks" if others else grid
    yield Card("Rows", written(_value(answer, "rows")), note=note)
    unit = answer.findings[0].unit or ""
    if not others:
        bearing = round(float(block["direction (degrees)"] or 0)) % 180
        start = "north" if knows_north else "the image's top"
        yield Card("Row direction", f"{bearing}°", note=f"Clockwise from {start}")
        yield Card("Between rows", written(block[f"row spacing ({unit})"]), unit)
        yield Card("Along a row", written(block[f"tree spacing ({unit})"]), unit)
    yield Card("Planting places", written(_value(answer, "planted")))
    for name in ("empty places", "survival"):
        if finding := found(answer, name):
            yield card_of(name.capitalize(), finding)


def _survival(answer: Answer) -> str:
    live, dead, unknown, planted, empty = (
        int(_value(answer, name) or 0)
        for name in ("live", "dead", "health unknown", "planted", "empty places")
    )
    are = "is" if empty == 1 else "are"
    text = f"Of {planted:,} planting places, {empty:,} {are} empty"
    if unknown == live and not dead:
        return f"{text}. The trees' health is not known, so survival counts all that are standing."
    text += f", {dead:,} {'has' if dead == 1 else 'have'} a dead tree and {live:,} a live one."
    return text + f" Trees of unknown health are taken as live ({unknown:,})." * bool(unknown)


def _map(figures: Figures, answer: Answer) -> Picture:
    sheet, cited = Sheet(figures), Evidence(figures.chat, answer).highlighted
    lines = _rows(figures) if int(_value(answer, "rows") or 0) <= _MOST_ROWS_DRAWN else {}
    if lines:
        sheet.map.add_lines("Planting row", _ROW_COLOUR, list(lines.values()))
    dead, empty = cited[cited.health == DEAD], cited[cited.derived]
    if 0 < len(dead) <= MOST_DRAWN:
        sheet.map.add_marks(f"Dead tree ({len(dead):,})", HEALTH_COLOURS[DEAD], dead.centres, "dot")
    if len(empty):
        sheet.map.add_marks(f"Empty place ({len(empty):,})", _EMPTY_COLOUR, empty.centres, "cross")
    sheet.add_stands()
    step = next(one for one in (1, 5, 10) if len(lines) <= one * _MOST_NUMBERED)
    starts = {str(n): shapely.get_point(lines[n], 0) for n in lines if n == 1 or not n % step}
    sheet.map.add_names(list(starts.values()), list(starts), _ROW_COLOUR, beside=True)
    numbered = "The rows, numbered at one end," if lines else "The plantation,"
    return sheet.picture(f"{numbered} with {'the' if len(empty) else 'no'} empty places.")


def _rows(figures: Figures) -> dict[int, shapely.LineString]:
    """By number, a line through each row's trees. An answer has no such lines to draw."""
    layers = {label: figures.chat.corrected_layer(label) for label in figures.trees.labels}
    planted = Inventory(figures.regions, layers).in_rows(figures.trees)
    places, centres = planted.planting.of_trees, planted.trees.centres
    order = np.lexsort((places.place, places.row))
    rows = {
        row: centres[order[places.row[order] == row]] for row in range(1, planted.planting.rows + 1)
    }
    return {row: shapely.LineString(points) for row, points in rows.items() if len(points) > 1}
