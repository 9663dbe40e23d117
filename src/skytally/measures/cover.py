"""How much of the ground is under crowns."""

from __future__ import annotations

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.geometry.cover import covered_fraction
from skytally.measures.base.findings import (
    ids_of,
)
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.numbers import (
    figure,
)


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    ground = inventory.ground(query.subject)
    crowns = inventory.select(query.subject.but(regions=()))  # those that overhang count too
    fraction = covered_fraction(crowns.boxes, ground)
    unit = query.unit or inventory.ruler.area_unit
    area = float(fraction * ground.area * inventory.ruler.pixel_area(unit))
    ids = ids_of(crowns[inventory.regions.touching(ground, crowns.boxes)])
    figures = [("cover", 100 * fraction, "%"), ("covered area", area, unit)]
    first, second = reversed(figures) if query.unit else figures
    return [Finding(*first, ids=ids), Finding(*second)]


def _sentence(outcome: Outcome) -> str:
    things = outcome.describer.things(outcome.query.subject.but(regions=()))
    where = outcome.describer.regions(outcome.query.subject)
    basis = outcome.findings[1]
    return (
        f"{outcome.say(outcome.head.name)} of the valid ground{where} is covered by {things} "
        f"({figure(basis.value, basis.unit)}), counting overlaps once."
    )


COVER = Measure(
    name="cover",
    meaning="the percent of valid ground under crowns, or with a unit its area",
    compute=_compute,
    phrase=lambda words, query: f"the cover of {words.things(query.subject)}",
    sentence=_sentence,
    gives="percent",
    units="area",
    local=True,
    of_crowns=True,
)
