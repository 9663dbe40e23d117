"""The rows of a plantation: how many, which way they run, and how far apart the trees are."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import Query
from skytally.domain.planting import Block, Places
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.planted import Planted
from skytally.measures.base.wording import ROWS_IN_TEXT, bulleted, figure, listed

BLOCKS, DEGREES = "blocks", "degrees"
_DIRECTION, _BETWEEN, _ALONG = "direction", "row spacing", "tree spacing"
_NORTHS = ("north to south", "northeast to southwest", "east to west", "northwest to southeast")
_GRIDS = {"unaligned": "with trees that do not line up from row to row"}
_MANY_IN_NO_ROW = 0.2


def only_part(outcome: Outcome, in_rows: Value) -> str:
    """What an answer opens with where many trees are in no row, lest it pass for the whole's."""
    placed, loose = int(in_rows or 0), int(outcome.named("in no row").value or 0)
    if not placed or loose < _MANY_IN_NO_ROW * (placed + loose):
        return ""
    return (
        f"Only {figure(100 * placed / (placed + loose), '%')} of the trees ({placed:,} of "
        f"{placed + loose:,}) are in rows that could be found, and this is about those alone. "
    )


def _in_rows(inventory: Inventory, query: Query, planted: Planted) -> list[Finding]:
    """The subject's rows; and a line for each block that they are in."""
    found = inventory.select(query.subject)
    places = planted.places_of(found)
    placed = places.row > 0
    unit = query.unit or inventory.ruler.length_unit
    table = tuple(_blocks(inventory, planted, places, unit))
    return [
        Finding("rows", len(np.unique(places.row[placed])), ids=ids_of(found[placed])),
        Finding(BLOCKS, len(table), table=table),
        Finding("count", int(placed.sum())),
        Finding("in no row", int((~placed).sum())),
    ]


def _blocks(
    inventory: Inventory, planted: Planted, places: Places, unit: str
) -> Iterator[dict[str, Value]]:
    placed = places.row > 0
    rows, first, trees = np.unique(places.row[placed], return_index=True, return_counts=True)
    numbers, starts, counts = np.unique(
        places.block[placed][first], return_index=True, return_counts=True
    )
    for number, start, count in zip(numbers, starts, counts.tolist(), strict=True):
        block: Block = planted.planting.blocks[int(number) - 1]
        steps = inventory.ruler.points(np.array([block.across, block.along]), unit)
        between, along = np.linalg.norm(steps, axis=1).tolist()
        whole = count == block.rows and len(places.row) > count
        yield {
            "block": int(number),
            "rows": count,
            "first row": int(rows[start]),
            "last row": int(rows[start + count - 1]),
            "trees": int(trees[start : start + count].sum()),
            "grid": block.grid,
            f"{_DIRECTION} ({DEGREES})": round(block.bearing, 1) % 180,
            f"{_BETWEEN} ({unit})": between,
            f"{_ALONG} ({unit})": along,
            "rows another way": listed([*map(figure, block.other_counts)], "or") * whole or None,
        }


def _rows(inventory: Inventory, query: Query) -> list[Finding]:
    if planted := inventory.planted(query.subject):
        return _in_rows(inventory, query, planted)
    found = inventory.select(query.subject)
    return [Finding("rows", 0, ids=ids_of(found)), Finding("in no row", len(found))]


def _of_largest_block(name: str, inventory: Inventory, query: Query) -> list[Finding]:
    """A mean over blocks that differ would be true of none of them."""
    rows, blocks, *rest = _in_rows(inventory, query, inventory.in_rows(query.subject))
    unit = DEGREES if name == _DIRECTION else query.unit or inventory.ruler.length_unit
    largest = max(blocks.table, key=lambda block: block["trees"] or 0, default={})
    head = Finding(name, largest.get(f"{name} ({unit})"), unit, ids=rows.ids)
    return [head, replace(rows, ids=()), blocks, *rest]


def _layout(block: dict[str, Value]) -> str:
    bearing, between, along = (
        next(figure(v, key[len(name) + 2 : -1]) for key, v in block.items() if key.startswith(name))
        for name in (_DIRECTION, _BETWEEN, _ALONG)
    )
    grid = _GRIDS.get(str(block["grid"]), f"on a {block['grid']} grid")
    return f"{between} apart at a bearing of {bearing}, with a place every {along}, {grid}"


def _each_block(outcome: Outcome) -> str:
    table = outcome.named(BLOCKS).table
    lines = [
        f"Block {block['block']}, rows {block['first row']} to {block['last row']}: "
        f"{figure(block['trees'])} trees in {_so_many(block['rows'])}, {_layout(dict(block))}"
        + (
            f" ({other} rows if counted another way)"
            if (other := block["rows another way"])
            else ""
        )
        for block in table[:ROWS_IN_TEXT]
    ]
    return bulleted(lines, len(table))


def _so_many(rows: Value) -> str:
    return "1 row" if rows == 1 else f"{figure(rows)} rows"


def _none(outcome: Outcome) -> str:
    if not outcome.named("in no row").value:
        return f"There are no {outcome.things}, so there are no rows."
    things = outcome.describer.the(outcome.query.subject)
    return f"There are no rows: {things} stand in no regular planting lines."


def _rows_sentence(outcome: Outcome) -> str:
    if not outcome.head.value:
        return _none(outcome)
    first, *others = outcome.named(BLOCKS).table
    text = f"{_so_many(outcome.head.value)}, which hold {outcome.counted()}"
    text = text.replace("row, which hold", "row, which holds")
    if part := only_part(outcome, outcome.named("count").value):
        text = part + text
    elif loose := outcome.named("in no row").value:
        text += f"; {figure(loose)} more {'is' if loose == 1 else 'are'} in no row"
    if others:
        return f"{text}. They are in {len(others) + 1:,} blocks:{_each_block(outcome)}"
    text += f". The rows are {_layout(dict(first))}."
    if other := first["rows another way"]:
        text += f" The trees are as close another way, in which the block has {other} rows."
    return text


def _block_sentence(outcome: Outcome) -> str:
    if (value := outcome.head.value) is None:
        return _none(outcome)
    text = only_part(outcome, outcome.named("count").value) + outcome.stated()
    if outcome.head.unit == DEGREES:
        about = _NORTHS[round(float(value) / 45) % len(_NORTHS)]
        text = f"{text[:-1]}, clockwise from north: they run roughly {about}."
    first, *others = outcome.named(BLOCKS).table
    if others:
        which = f"That is in the block with the most trees, of {len(others) + 1:,}"
        return f"{text} {which}:{_each_block(outcome)}"
    return f"{text} The rows are {_layout(dict(first))}."


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    scene, planted = inventory.ruler.scene, inventory.planted(query.subject)
    if not planted:
        yield "Trees that were set by eye, or along terraces, may be too irregular to show rows."
        return
    if not scene.knows_north:
        yield "The image has no georeference, so its top is taken as north."
    if any(block.other_counts for block in planted.planting.blocks):
        yield (
            "Where trees are as close in several directions, the rows are the lines that follow "
            "the block's sides, and of those the fewest and longest."
        )


def _of_rows(name: str, meaning: str, what: str, figure_name: str) -> Measure:
    lengths = figure_name != _DIRECTION
    return Measure(
        name=name,
        meaning=meaning,
        topic="rows",
        compute=partial(_of_largest_block, figure_name),
        phrase=lambda words, query: f"{what} the rows of {words.things(query.subject)}",
        sentence=_block_sentence,
        caveats=_caveats,
        tables=(BLOCKS,),
        units="length" if lengths else None,
        needs_rows=True,
        of_crowns=True,
        gives_sizes=lengths,
    )


ROWS = Measure(
    name="rows",
    meaning="how many planting rows the trees stand in; 0 in natural forest",
    topic="rows",
    compute=_rows,
    phrase=lambda words, query: f"the number of rows of {words.things(query.subject)}",
    sentence=_rows_sentence,
    caveats=_caveats,
    tables=(BLOCKS,),
    needs_rows=True,
    of_crowns=True,
)
ROW_DIRECTION = _of_rows(
    "row_direction",
    "the bearing of the planting rows, from 0 to 180 degrees clockwise from north",
    "the direction of",
    _DIRECTION,
)
ROW_SPACING = _of_rows(
    "row_spacing", "the distance between planting rows", "the spacing between", _BETWEEN
)
TREE_SPACING = _of_rows(
    "tree_spacing", "the distance between planting places along a row", "the spacing along", _ALONG
)
