"""How many zones there are."""

from __future__ import annotations

from skytally.domain.answer import Finding
from skytally.domain.plan import InZone, Query, Region
from skytally.measures.base.findings import LISTED
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import ROWS_IN_TEXT, Describer, listed


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    places, names = inventory.regions, inventory.regions.area_zones
    if query.subject.regions:
        ground = inventory.ground(query.subject)
        shapes = {name: places.outline([Region(places=(InZone(name=name),))]) for name in names}
        names = tuple(name for name, shape in shapes.items() if (shape & ground).area)
    return [Finding("zones", len(names), table=tuple({"zone": name} for name in names[:LISTED]))]


def _where(words: Describer, query: Query) -> str:
    return f" with ground{words.regions(query.subject)}" if query.subject.regions else ""


def _sentence(outcome: Outcome) -> str:
    count, where = int(outcome.head.value or 0), _where(outcome.describer, outcome.query)
    if not count:
        return f"No zones{where}."
    names = [str(row["zone"]) for row in outcome.head.table[:ROWS_IN_TEXT]]
    more = [f"{count - len(names):,} more"] if count > len(names) else []
    return f"{count:,} {'zone' if count == 1 else 'zones'}{where}: {listed([*names, *more])}."


ZONES = Measure(
    name="zones",
    meaning="how many zones have an area; with regions, those that have ground there",
    compute=_compute,
    phrase=lambda words, query: f"the number of zones{_where(words, query)}",
    sentence=_sentence,
    needs_boxes=False,
    needs_class=False,
    needs_zones=True,
)
