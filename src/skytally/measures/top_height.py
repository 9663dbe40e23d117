"""Top height, which follows a site's quality and is little changed by thinning."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.statistics import summarised

_PER_HECTARE = 100


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    trees = inventory.select(query.subject)
    found, heights, unit = inventory.measured(trees, "height", query.unit)
    hectares = inventory.ground(query.subject).area * inventory.ruler.pixel_area("ha")
    # Where the model misses part of the place, the rest must not give the whole place's quota.
    hectares *= len(found) / max(len(trees), 1)
    tallest = np.argsort(-heights, kind="stable")[
        : max(1, math.floor(_PER_HECTARE * hectares + 0.5))
    ]
    return [
        Finding(
            "top height", summarised(heights[tallest], "mean"), unit, ids=ids_of(found[tallest])
        ),
        Finding("count", len(tallest)),
        Finding("trees", len(found)),
    ]


def _sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return outcome.stated()
    some = outcome.named("count").value != outcome.named("trees").value
    which = f"the {outcome.say('count')} tallest of" if some else "all"
    return f"{outcome.stated()} It is the mean of {which} {outcome.say('trees')}."


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    yield "Top height is the mean height of the 100 tallest trees a hectare (40 an acre)."


TOP_HEIGHT = Measure(
    name="top_height",
    meaning="the mean height of the 100 tallest trees a hectare; it needs a height model",
    topic="size",
    compute=_compute,
    phrase=lambda words, query: f"the top height of {words.things(query.subject)}",
    sentence=_sentence,
    caveats=_caveats,
    units="length",
    needs_scale=True,
    needs_heights=True,
    local=True,
    of_crowns=True,
)
