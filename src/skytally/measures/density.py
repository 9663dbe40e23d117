"""How many for each unit of valid ground, and how much ground there is."""

from __future__ import annotations

from skytally.domain.answer import Finding
from skytally.domain.plan import Query, Selection
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import Describer, figure, per_area, unit_name


def _density(inventory: Inventory, query: Query) -> list[Finding]:
    found, unit = inventory.select(query.subject), str(DENSITY.unit(query))
    area = float(inventory.ground(query.subject).area * inventory.ruler.pixel_area(unit))
    return [
        Finding(
            "density", query.per * len(found) / area, per_area(unit, query.per), ids=ids_of(found)
        ),
        Finding("count", len(found)),
        Finding("ground area", area, unit),
    ]


def _density_sentence(outcome: Outcome) -> str:
    subject = outcome.query.subject
    kind = outcome.describer.things(
        Selection(labels=subject.labels, health=subject.health, status=subject.status)
    )
    return (
        f"{figure(outcome.head.value)} {kind} {unit_name(outcome.head.unit or '')}: "
        f"{outcome.counted()} on {outcome.say('ground area')} of valid ground."
    )


def _ground_area(inventory: Inventory, query: Query) -> list[Finding]:
    unit = query.unit or ("ha" if inventory.ruler.scene.ground else "px2")
    area = inventory.ground(query.subject).area * inventory.ruler.pixel_area(unit)
    return [Finding("ground area", float(area), unit)]


def _ground_phrase(words: Describer, query: Query) -> str:
    everywhere = "" if query.grouped else " in the image"
    return f"the valid ground area{words.regions(query.subject) or everywhere}"


DENSITY = Measure(
    name="density",
    meaning="boxes for each hectare, or other unit, of valid ground",
    compute=_density,
    phrase=lambda words, query: f"the density of {words.things(query.subject)}",
    sentence=_density_sentence,
    units="per area",
    local=True,
    tallies=True,
    correctable=True,
)

GROUND_AREA = Measure(
    name="ground_area",
    meaning="the valid ground in the subject's regions",
    compute=_ground_area,
    phrase=_ground_phrase,
    sentence=Outcome.stated,
    units="area",
    needs_boxes=False,
    needs_class=False,
    gives_sizes=True,
)
