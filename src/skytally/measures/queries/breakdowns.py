"""A measure for each of several groups, and their comparison: its figures, words and chart."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import get_args

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import SCORE_BANDS, InZone, Part, Query, Region, Selection, Side
from skytally.geometry.regions import QUADRANTS
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.charts import Chart, bars, column
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import (
    ROWS_IN_TEXT,
    Describer,
    bulleted,
    figure,
    listed,
    sentence,
)
from skytally.measures.catalogue import MEASURES

BREAKDOWN = "breakdown"
_PLACES = get_args(Side)
_COMPARISONS = {
    "more": "whether it is higher for {0} than for {1}",
    "fewer": "whether it is lower for {0} than for {1}",
    "excess": "{0} minus {1}",
    "shortfall": "{1} minus {0}",
    "gap": "the difference between {0} and {1}",
    "ratio": "the ratio of {0} to {1}",
}


def compute(inventory: Inventory, query: Query) -> list[Finding]:
    measure = MEASURES[query.measure].compute
    groups: dict[str, Finding] = {}
    for name, group in groups_of(inventory, query).items():
        subject = query.subject.narrowed(group)
        if query.by and not inventory.regions.ground(subject.regions).area:
            if not query.subject.regions:
                inventory.caveats.append(f"{name} has no valid ground here and is left out.")
            continue
        inventory.ground(subject)
        groups[name] = measure(inventory, query.but(subject=subject))[0]
    if not groups:
        raise UnanswerableError("None of those places has valid ground in this image.")
    unit = next(iter(groups.values())).unit
    intervals = any(finding.interval for finding in groups.values())
    table = tuple(_row(name, finding, intervals) for name, finding in groups.items())
    breakdown = Finding(BREAKDOWN, None, unit, table=table)
    if query.compare in ("most", "fewest"):
        return [_extreme(groups, query.compare), breakdown]
    ids = _all_ids(groups.values())
    if query.compare:
        return [replace(_contrast(list(groups.values()), query.compare), ids=ids), breakdown]
    return [replace(breakdown, ids=ids)]


def groups_of(inventory: Inventory, query: Query) -> dict[str, Selection]:
    match query.by:
        case "class":
            return {name: Selection(labels=(name,)) for name in inventory.labels(query.subject)}
        case "health":
            return {"alive": Selection(health="alive"), "dead": Selection(health="dead")}
        case "score_band":
            return {band: Selection(score=bounds) for band, bounds in SCORE_BANDS}
        case "quadrant":
            return {side: _within(Part(side=side)) for side in QUADRANTS}
        case "zone":
            if not inventory.regions.area_zones:
                raise UnanswerableError("No zones with an area were given. Add them with --zones.")
            return {name: _within(InZone(name=name)) for name in inventory.regions.area_zones}
        case None:
            return {Describer(inventory.ruler).name(one): one for one in query.among}


def _within(place: Part | InZone) -> Selection:
    return Selection(regions=(Region(places=(place,)),))


def _all_ids(findings: Iterable[Finding]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(finding.ids for finding in findings)))


def _row(name: str, finding: Finding, intervals: bool) -> dict[str, Value]:
    low, high = finding.interval or (None, None)
    limits: dict[str, Value] = {"low": low, "high": high} if intervals else {}
    return {"group": name, "value": finding.value, **limits}


def _extreme(groups: Mapping[str, Finding], which: str) -> Finding:
    values = {name: float(f.value) for name, f in groups.items() if f.value is not None}
    if not values or (which == "most" and not any(values.values())):
        return Finding(which, None)
    best = (max if which == "most" else min)(values.values())
    names = [name for name, value in values.items() if math.isclose(value, best)]
    ids = _all_ids(groups[name] for name in names)
    return Finding(which if len(names) == 1 else "tie", " and ".join(names), ids=ids)


def _contrast(groups: list[Finding], which: str) -> Finding:
    if len(groups) != 2:
        raise UnanswerableError("That comparison needs exactly two different things.")
    first, second = (group.value for group in groups)
    if not isinstance(first, int | float) or not isinstance(second, int | float):
        return Finding(which, None)
    excess = 0 if math.isclose(first, second) else first - second
    if which in ("more", "fewer"):
        return Finding(which, excess > 0 if which == "more" else excess < 0)
    if which == "ratio":
        return Finding(which, first / second if second else None)
    unit = "percentage points" if groups[0].unit == "%" else groups[0].unit
    return Finding(which, {"excess": excess, "shortfall": -excess, "gap": abs(excess)}[which], unit)


def phrase(words: Describer, query: Query) -> str:
    """What follows the measure's own phrase."""
    names = [words.name(one) for one in query.among]
    groups = f"by {query.by.replace('_', ' ')}" if query.by else f"for {listed(names)}"
    if query.compare in ("most", "fewest"):
        return f", {groups}: which is {'highest' if query.compare == 'most' else 'lowest'}"
    if query.compare and len(names) == 2:
        return ": " + _COMPARISONS[query.compare].format(*names)
    return f", {groups}"


def text(outcome: Outcome) -> str:
    table, head = outcome.named(BREAKDOWN), outcome.head
    rows = list(table.table)
    if outcome.query.compare in ("most", "fewest"):
        sign = -1 if outcome.query.compare == "most" else 1
        rows.sort(key=lambda row: (row["value"] is None, sign * float(row["value"] or 0)))
    shown = [f"{row['group']}: {figure(row['value'], table.unit)}" for row in rows[:ROWS_IN_TEXT]]
    what = sentence(outcome.what)[:-1]
    basis = f"{what}:{bulleted(shown, len(rows))}"
    if not outcome.query.compare:
        return basis
    values = {row["group"]: row["value"] for row in rows}
    if head.value is None:
        return f"There is nothing to compare. {basis}"
    if head.name == "tie":
        return f"A tie: {head.value}. {basis}"
    if isinstance(head.value, str):
        place = f"The {head.value}" if head.value in _PLACES else head.value
        rank = "highest" if head.name == "most" else "lowest"
        return f"{place} is {rank}, with {figure(values[head.value], table.unit)}. {basis}"
    if isinstance(head.value, bool):
        tie = ", they are equal" if rows[0]["value"] == rows[1]["value"] else ""
        return f"{'Yes' if head.value else 'No'}{tie}. {basis}"
    return f"{_difference(outcome, float(head.value), str(rows[0]['group']))}. {basis}"


def _difference(outcome: Outcome, value: float, first: str) -> str:
    if outcome.head.name == "ratio":
        return f"{figure(value)} to 1"
    amount = figure(abs(value), outcome.head.unit)
    if outcome.head.name == "gap" or not value:
        return f"A difference of {amount}"
    higher = (value > 0) == (outcome.head.name == "excess")
    lower = "fewer" if isinstance(outcome.head.value, int) else "less"
    where = "in the" if first in _PLACES else "for"
    return f"{amount} {'more' if higher else lower} {where} {first}"


def chart(title: str, finding: Finding) -> Chart | None:
    numbers = (value is None or type(value) in (int, float) for value in column(finding, "value"))
    return Chart(title, finding, bars) if finding.name == BREAKDOWN and all(numbers) else None
