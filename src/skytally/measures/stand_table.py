"""The main figures of each stand side by side, and its trees by size class.

Each cell is what its own measure gives for that stand, so the table and a question agree.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.classes import DEAD, object_class
from skytally.domain.detections import HEIGHT
from skytally.domain.plan import InZone, Query, Region, Selection
from skytally.geometry.ruler import TOLERANCE, UnanswerableError
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.statistics import round_step
from skytally.measures.base.wording import ROWS_IN_TEXT, bulleted, exact, figure, unit_name
from skytally.measures.count import COUNT
from skytally.measures.cover import COVER
from skytally.measures.density import DENSITY, GROUND_AREA
from skytally.measures.share import SHARE
from skytally.measures.sizes import STATISTIC
from skytally.measures.top_height import TOP_HEIGHT

TABLE, WHOLE, NO_STAND = "stand table", "All", "In no stand"
WITH_A_HEIGHT = "with a height (%)"
_CLASSED = {"diameter": "crown diameter", "height": "height"}
_US = ("acre", "ft2", "mile2")
_MOST_CLASSES, _SLIVER = 8, 0.001


class _Column(NamedTuple):
    title: str
    measure: Measure
    query: Query

    def cell(self, inventory: Inventory, subject: Selection) -> Value:
        trees = subject if self.measure.needs_boxes else Selection(regions=subject.regions)
        try:
            return self.measure.compute(inventory, self.query.but(subject=trees))[0].value
        except UnanswerableError:  # such as a stand that the height model does not reach
            return None


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    whole = query.subject.settled()
    inventory.ground(whole)
    area, length = ("acre", "ft") if query.unit in _US else ("ha", "m")
    units = {"area": area, "diameter": length, "height": length}
    if inventory.ruler.scene.ground is None:
        units |= {"area": "px2", "diameter": "px"}
    found, columns = inventory.select(whole), list(_columns(inventory, whole, units))
    stands, rows = dict(_stands(inventory, whole)), []
    said, partly = len(inventory.caveats), 0 < found.knows(HEIGHT).sum() < len(found)
    for name, subject in stands.items():
        del inventory.caveats[said:]  # what stands lack is said once, by the last row
        rows.append({"stand": name, **{one.title: one.cell(inventory, subject) for one in columns}})
        if partly and len(own := inventory.select(subject)):
            rows[-1][WITH_A_HEIGHT] = 100 * float(own.knows(HEIGHT).mean())
        elif partly:
            rows[-1][WITH_A_HEIGHT] = None
    classed = {
        "diameter": len(found) and not found.is_point.any(),
        "height": found.knows(HEIGHT).any(),
    }
    classes = (_classes(inventory, stands, one, units[one]) for one in classed if classed[one])
    return [Finding(TABLE, None, ids=ids_of(found), table=tuple(rows)), *classes]


def _columns(inventory: Inventory, whole: Selection, units: Mapping[str, str]) -> Iterator[_Column]:
    """Those that these boxes can fill."""
    found, plain = inventory.select(whole), Query()
    kinds = [object_class(label) for label in inventory.labels(whole)]
    area, length, unit = units.values()
    crowns = all(kind.has_crown for kind in kinds)
    yield _Column(f"area ({unit_name(area)})", GROUND_AREA, plain.but(unit=area))
    yield _Column("trees" if crowns else "count", COUNT, plain)
    if area != "px2":
        yield _Column(f"stocking (per {area})", DENSITY, plain.but(unit=area))
    if crowns and not found.is_point.any():
        yield _Column("cover (%)", COVER, plain)
        yield _Column(f"mean crown diameter ({length})", STATISTIC, plain.but(unit=length))
    if found.knows(HEIGHT).any():
        yield _Column(f"mean height ({unit})", STATISTIC, plain.but(attribute="height", unit=unit))
        if area != "px2":
            yield _Column(f"top height ({unit})", TOP_HEIGHT, plain.but(unit=unit))
    if found.assessed and not whole.health:
        yield _Column("dead (%)", SHARE, plain.but(part=Selection(health=DEAD)))
    elif crowns and len(found) and not whole.health:
        inventory.caveats.append("The trees were not classed as alive or dead, so that is unknown.")


def _stands(inventory: Inventory, whole: Selection) -> Iterator[tuple[str, Selection]]:
    """Each that has ground, what lies in none, and last the whole, which counts a tree once."""
    regions, ground = inventory.regions, inventory.valid(whole).area
    shown = 0
    for name in regions.stands:
        own = whole.narrowed(Selection.within(InZone(name=name)))
        if inventory.valid(own).area > TOLERANCE * ground:
            shown += 1
            yield name, own
        elif not whole.regions:
            inventory.caveats.append(f"{name} has no valid ground here and is left out.")
    if shown:
        rest = whole.narrowed(Selection(regions=(Region(places=(InZone(),), outside=True),)))
        if inventory.valid(rest).area > _SLIVER * ground or len(inventory.select(rest)):
            yield _unused(NO_STAND, regions.stands), rest
    yield _unused(WHOLE, regions.stands), whole


def _unused(name: str, stands: tuple[str, ...]) -> str:
    return _unused(f"({name})", stands) if name in stands else name


def _classes(
    inventory: Inventory, stands: Mapping[str, Selection], attribute: str, unit: str
) -> Finding:
    """Each runs from a multiple of a round step up to, but not including, the next."""
    sizes = {}
    for name, subject in stands.items():
        found = inventory.select(subject)
        known = found[found.knows(HEIGHT)] if attribute == "height" else found
        sizes[name] = inventory.measured(known, attribute, unit)[1] + TOLERANCE
    every = list(sizes.values())[-1]
    step = round_step(every, _MOST_CLASSES - 1)
    edges = np.round(np.arange(every.min() // step, every.max() // step + 2) * step, 10)
    titles = [f"{_CLASSED[attribute]} {exact(a)} to {exact(b, unit)}" for a, b in pairwise(edges)]
    table = tuple(
        {"stand": name, **dict(zip(titles, np.histogram(own, edges)[0].tolist(), strict=True))}
        for name, own in sizes.items()
    )
    return Finding(f"{_CLASSED[attribute]} classes", None, table=table)


def _sentence(outcome: Outcome) -> str:
    *stands, whole = outcome.head.table
    more = [f"and {len(stands) - ROWS_IN_TEXT:,} more"] * (len(stands) > ROWS_IN_TEXT)
    lines = [*map(_line, stands[:ROWS_IN_TEXT]), *more, _line(whole)]
    classes = [
        f"\nBy {name}: "
        + "; ".join(
            f"{k.removeprefix(name).strip()}: {figure(n)}" for k, n in list(row.items())[1:]
        )
        for name in _CLASSED.values()
        for row in outcome.named(f"{name} classes").table[-1:]
    ]
    return f"Stand table of {outcome.things}:{bulleted(lines, 0)}{''.join(classes)}"


def _line(row: Mapping[str, Value]) -> str:
    cells = []
    for title, value in list(row.items())[1:]:
        name, _, unit = title.removesuffix(")").partition(" (")
        if value is not None:
            cells.append(f"{name} {figure(value, unit)}" if unit else f"{name} {figure(value)}")
    return f"{row['stand']}: {', '.join(cells)}"


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    yield from COVER.caveats(inventory, query)
    if inventory.select(query.subject).knows(HEIGHT).any():
        yield from TOP_HEIGHT.caveats(inventory, query)


STAND_TABLE = Measure(
    name="stand_table",
    meaning="area, count, stocking, cover, crown diameter, height and dead share for each zone, "
    "with size classes; the unit acre gives US units",
    compute=_compute,
    phrase=lambda words, query: f"a stand table of {words.the(query.subject)}",
    sentence=_sentence,
    caveats=_caveats,
    tables=(TABLE, *(f"{name} classes" for name in _CLASSED.values())),
    gives="table",
    units="area",
    needs_health=True,
    needs_zones=True,
    of_crowns=True,
    by_canopy=True,
    by_heights=True,
    gives_sizes=True,
    tallies=True,
)
