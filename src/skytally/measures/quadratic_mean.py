"""The quadratic mean crown diameter: that of the crown of mean area, were all crowns round."""

from __future__ import annotations

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory, sized
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import Describer


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    found, unit = inventory.select(query.subject), query.unit or inventory.ruler.length_unit
    diameters = inventory.ruler.sizes(sized(found), unit)
    value = float(np.sqrt(np.mean(diameters**2))) if len(found) else None
    return [
        Finding("quadratic mean diameter", value, unit, ids=ids_of(found)),
        Finding("count", len(found)),
    ]


def _phrase(words: Describer, query: Query) -> str:
    return f"the quadratic mean {words.attribute(query)} of {words.things(query.subject)}"


def _sentence(outcome: Outcome) -> str:
    basis = f" Measured on {outcome.say('count')} of them." if outcome.head.ids else ""
    return outcome.stated() + basis


QUADRATIC_MEAN = Measure(
    name="quadratic_mean",
    meaning="the root of the mean squared crown diameter",
    topic="size",
    compute=_compute,
    phrase=_phrase,
    sentence=_sentence,
    caveats=lambda inventory, query: ["This is of crowns, and is not the QMD of a stem cruise."],
    units="length",
    local=True,
    of_crowns=True,
    gives_sizes=True,
)
