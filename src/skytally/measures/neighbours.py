"""How boxes lie in relation to each other: their spacing and their neighbours."""

from __future__ import annotations

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import Query
from skytally.geometry import proximity
from skytally.measures.base.findings import (
    LISTED,
    ids_of,
    listing,
    spread,
    spread_sentence,
)
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.statistics import summarised
from skytally.measures.base.wording import Describer, position


def _nearest(inventory: Inventory, query: Query) -> list[Finding]:
    ruler = inventory.ruler
    unit = query.unit or ruler.length_unit
    found = inventory.select(query.subject)
    others = inventory.select(query.other or query.subject.kin())
    distances, _ = proximity.nearest(
        ruler.points(found.centres, unit), found.ids, ruler.points(others.centres, unit), others.ids
    )
    known = np.isfinite(distances)
    name = f"{query.statistic} nearest distance"
    return spread(name, query, found[known], distances[known], unit)


def _nearest_phrase(words: Describer, query: Query) -> str:
    other = words.things(query.other or query.subject.kin(), 1)
    return (
        f"the {words.statistic(query)} distance from each {words.things(query.subject, 1)} "
        f"to the nearest {'' if query.other else 'other '}{other}"
    )


def _neighbours(inventory: Inventory, query: Query) -> list[Finding]:
    reach = inventory.ruler.reach(query.distance)
    found = inventory.select(query.subject)
    others = inventory.select(query.other or query.subject.kin())
    hosts, guests = inventory.within(reach, found, others)
    counts = proximity.neighbour_counts(hosts, guests, reach.value)
    value: Value = summarised(counts, query.statistic, query.percentile)
    order = np.argsort(counts if query.statistic == "min" else -counts, kind="stable")[:LISTED]
    table = tuple(
        {**row, "neighbours": int(n)}
        for row, n in zip(listing(inventory.regions, found[order]), counts[order], strict=True)
    )
    chosen = np.ones(len(found), dtype=bool)
    if value is not None and query.statistic in ("min", "max"):
        value, chosen = int(value), counts == value
    around = others[proximity.has_neighbour(guests, hosts[chosen], reach.value)]
    return [
        Finding(f"{query.statistic} neighbours", value, ids=ids_of(around), table=table),
        Finding("hosts", int(chosen.sum()), ids=ids_of(found[chosen])),
        Finding("with neighbours", int((counts > 0).sum())),
    ]


def _neighbours_phrase(words: Describer, query: Query) -> str:
    others = words.things(query.other) if query.other else "others of their kind"
    each = "any one" if query.statistic in ("min", "max") else "each"
    return (
        f"the {words.statistic(query)} number of {others} {words.reach(query.distance)} "
        f"{each} {words.things(query.subject, 1)}"
    )


def _neighbours_sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return outcome.stated()
    if outcome.query.statistic not in ("min", "max"):
        return (
            f"{outcome.stated()} {outcome.say('with neighbours')} of the {outcome.say('hosts')} "
            "have at least one."
        )
    if outcome.named("hosts").value != 1:
        return f"{outcome.stated()} {outcome.say('hosts')} of them tie for that."
    return f"{outcome.stated()} That one is at {position(outcome.head.table[0])}."


NEAREST = Measure(
    name="nearest",
    meaning="a statistic of the distance from each box to the nearest other, centre to centre",
    topic="spacing",
    compute=_nearest,
    phrase=_nearest_phrase,
    sentence=lambda outcome: spread_sentence(outcome, ", centre to centre"),
    units="length",
    parameters=("other", "statistic"),
    gives_sizes=True,
)

NEIGHBOURS = Measure(
    name="neighbours",
    meaning="a statistic of how many others are within distance of each box",
    topic="spacing",
    compute=_neighbours,
    phrase=_neighbours_phrase,
    sentence=_neighbours_sentence,
    parameters=("other", "distance", "statistic"),
)
