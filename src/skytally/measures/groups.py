"""Chains of boxes that are each close to the next: how many there are, and how large."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Indices
from skytally.domain.detections import Detections
from skytally.domain.plan import Query
from skytally.measures.base.findings import LISTED, ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.statistics import summarised
from skytally.measures.base.wording import ROWS_IN_TEXT, Describer, figure, so_many


def _figures(found: Detections, member_of: Indices, groups: Indices) -> list[Finding]:
    sizes = np.bincount(member_of)
    x, y = (np.bincount(member_of, axis) / np.maximum(sizes, 1) for axis in found.centres.T)
    table = tuple(
        {"group": place, "count": int(sizes[group]), "x": float(x[group]), "y": float(y[group])}
        for place, group in enumerate(groups[:LISTED], 1)
    )
    return [
        Finding("groups", len(groups), ids=ids_of(found[np.isin(member_of, groups)]), table=table),
        Finding("largest group", int(sizes[groups[0]]) if table else None),
        Finding("alone", int((sizes == 1).sum())),
    ]


def _groups(inventory: Inventory, query: Query) -> list[Finding]:
    found = inventory.select(query.subject)
    member_of, groups = inventory.groups(found, query.distance, query.members)
    count, largest, alone = _figures(found, member_of, groups)
    if query.statistic == "max" and len(groups):
        return [replace(largest, ids=ids_of(found[member_of == groups[0]])), count, alone]
    return [count, largest, alone]


def _group_size(inventory: Inventory, query: Query) -> list[Finding]:
    found = inventory.select(query.subject)
    member_of, groups = inventory.groups(found, query.distance, query.members)
    count, _, alone = _figures(found, member_of, groups)
    sizes = np.bincount(member_of)[groups]
    value: Value = summarised(sizes, query.statistic, query.percentile)
    ids = count.ids
    if value is not None and query.statistic in ("min", "max", "sum"):
        value = int(value)
    if query.statistic in ("min", "max"):
        ids = ids_of(found[np.isin(member_of, groups[sizes == value])])
    return [Finding(f"{query.statistic} group size", value, ids=ids), replace(count, ids=()), alone]


def _which(words: Describer, query: Query) -> str:
    things, reach = words.things(query.subject), words.reach(query.distance)
    members = f" with {so_many(query.members)} members" if query.members else ""
    return f"the groups of {things}{members}, each member {reach} another"


def _groups_phrase(words: Describer, query: Query) -> str:
    largest = "the size of the largest of " if query.statistic == "max" else ""
    return largest + _which(words, query)


def _listed(outcome: Outcome, lead: str) -> str:
    query, groups = outcome.query, outcome.named("groups")
    members = f"{so_many(query.members)} members" if query.members else "two or more"
    rule = f"{members}, each {outcome.describer.reach(query.distance)} another"
    if not groups.value:
        return f"No groups of {outcome.things} ({rule})."
    sizes = ", ".join(figure(row["count"]) for row in groups.table[:ROWS_IN_TEXT])
    return (
        f"{lead}{outcome.say('groups')} {'group' if groups.value == 1 else 'groups'} of "
        f"{outcome.things} ({rule}). Sizes, largest first: {sizes}"
        f"{' and smaller' if len(groups.table) > ROWS_IN_TEXT else ''}. "
        f"On their own: {outcome.say('alone')}."
    )


def _groups_sentence(outcome: Outcome) -> str:
    largest = outcome.query.statistic == "max"
    return _listed(outcome, f"{outcome.say('largest group')} in the largest of " if largest else "")


def _size_sentence(outcome: Outcome) -> str:
    size = f"{outcome.describer.statistic(outcome.query)} size of"
    if outcome.head.value is None:
        return _listed(outcome, f"There is no {size} only ")
    return _listed(outcome, f"{figure(outcome.head.value)} is the {size} ")


GROUPS = Measure(
    name="groups",
    meaning="how many chains of boxes within distance, or with statistic max the largest's size",
    topic="spacing",
    compute=_groups,
    phrase=_groups_phrase,
    sentence=_groups_sentence,
    parameters=("distance", "statistic", "members"),
    statistics=("mean", "max"),
)

GROUP_SIZE = Measure(
    name="group_size",
    meaning="a statistic of how many boxes each of those groups has",
    topic="spacing",
    compute=_group_size,
    phrase=lambda words, query: f"the {words.statistic(query)} size of {_which(words, query)}",
    sentence=_size_sentence,
    parameters=("distance", "statistic", "members"),
)
