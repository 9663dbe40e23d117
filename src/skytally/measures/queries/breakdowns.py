"""A measure for each of several groups, and their comparison: its figures, words and chart."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import CLASSES_OF, Bounds, Comparison, Query, Side
from skytally.geometry.ruler import UnanswerableError, UnknownHereError, meets
from skytally.measures.base.charts import Chart, bars, column
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import (
    ROWS_IN_TEXT,
    Describer,
    bulleted,
    exact,
    figure,
    limits,
    listed,
    sentence,
)
from skytally.measures.queries import arithmetic
from skytally.measures.queries.arithmetic import all_ids
from skytally.measures.queries.grouping import divided_zone, groups_of, in_group
from skytally.measures.queries.zone_notes import NO_ZONE, ON_IMAGE, percent_seen, seen_note

Row = Mapping[str, Value]

BREAKDOWN = "breakdown"
_PLACES = get_args(Side)
_ANY = Bounds(above=0)
_COMPARISONS = {
    "more": "whether it is higher for {0} than for {1}",
    "fewer": "whether it is lower for {0} than for {1}",
    "excess": "{0} minus {1}",
    "shortfall": "{1} minus {0}",
    "gap": "the difference between {0} and {1}",
    "ratio": "the ratio of {0} to {1}",
}


def compute(inventory: Inventory, query: Query, beside: Sequence[Query] = ()) -> list[Finding]:
    groups: dict[str, Finding] = {}
    unknown: dict[str, UnknownHereError] = {}
    each = each_figure(query)
    for name, group in groups_of(inventory, query, beside).items():
        own = in_group(each, group, query.by in CLASSES_OF)
        if query.by and not all(inventory.valid(one.subject).area for one in own.figures()):
            if not query.subject.regions:
                where = "that both images show," if query.compared else "here"
                inventory.caveats.append(f"{name} has no valid ground {where} and is left out.")
            continue
        try:
            groups[name] = arithmetic.compute(inventory, own)[0]
        except UnknownHereError as error:
            if not query.by:
                raise
            unknown[name] = error
    if unknown and not groups:
        raise next(iter(unknown.values()))
    inventory.caveats += (f"{name} is left out. {why}" for name, why in unknown.items())
    if not groups:
        raise UnanswerableError("None of those places has valid ground in this image.")
    unit = next(iter(groups.values())).unit
    intervals = any(finding.interval for finding in groups.values())
    seen = percent_seen(inventory.regions, list(groups)) if query.by == "zone" else {}
    table = tuple(
        _row(name, finding, intervals) | ({ON_IMAGE: seen.get(name)} if seen else {})
        for name, finding in groups.items()
    )
    breakdown = Finding(BREAKDOWN, None, unit, table=table)
    match query.compare:
        case "most" | "fewest":
            return [_extreme(groups, query.compare), breakdown]
        case "which" | "how many":
            return [_passing(groups, query), breakdown]
        case None:
            return [replace(breakdown, ids=all_ids(groups.values()))]
        case _:
            contrast = _contrast(list(groups.values()), query.compare, query.per)
            return [replace(contrast, ids=all_ids(groups.values())), breakdown]


def each_figure(query: Query) -> Query:
    """Where two groups make a ratio, ``per`` belongs to that."""
    return query.but(per=1) if query.compare == "ratio" else query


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
    ids = all_ids(groups[name] for name in names)
    return Finding(which if len(names) == 1 else "tie", " and ".join(names), ids=ids)


def _passing(groups: Mapping[str, Finding], query: Query) -> Finding:
    values = np.array([finding.value for finding in groups.values()], dtype=float)
    passed = meets(values, query.test or _ANY)
    names = [name for name, passes in zip(groups, passed, strict=True) if passes]
    value = " and ".join(names) or None if query.compare == "which" else len(names)
    return Finding(str(query.compare), value, ids=all_ids(groups[name] for name in names))


def _contrast(groups: list[Finding], which: Comparison, per: float) -> Finding:
    if len(groups) != 2:
        raise UnanswerableError("That comparison needs exactly two different things.")
    first, second = groups
    if which in ("excess", "shortfall", "gap", "ratio"):
        return arithmetic.worked_out(which, first, second, per)
    lead = arithmetic.worked_out("excess" if which == "more" else "shortfall", first, second, 1)
    return Finding(which, None if lead.value is None else float(lead.value) > 0)


def limit(query: Query) -> str:
    """The test in words, or for groups with none, what they are asked to have."""
    test, kind = query.test or _ANY, arithmetic.dimension(query)
    percent = kind == "percent" and query.compare != "ratio"
    return limits(test.but(unit=None) if kind == "per area" else test) + ("%" if percent else "")


def groups_phrase(words: Describer, query: Query) -> str:
    names = [words.name(one) for one in query.among]
    groups = f"by {query.by.replace('_', ' ')}" if query.by else f"for {listed(names)}"
    return f"{groups} of {exact(query.step.value, query.step.unit)}" if query.step else groups


def phrase(words: Describer, query: Query) -> str:
    """What follows the figure's own phrase."""
    names, groups = [words.name(one) for one in query.among], groups_phrase(words, query)
    anew = " (picked anew in each)" if query.subject.pick and query.by not in CLASSES_OF else ""
    match query.compare:
        case None:
            return f", {groups}{anew}"
        case "most" | "fewest":
            end = "highest" if query.compare == "most" else "lowest"
            return f", {groups}{anew}: which is {end}"
        case "which" | "how many":
            return f", {groups}{anew}: {query.compare} are {limit(query)}"
    times = f", times {exact(query.per)}" if query.compare == "ratio" and query.per != 1 else ""
    if len(names) == 2:
        return f"{anew}: {_COMPARISONS[query.compare].format(*names)}{times}"
    names = ["alive", "dead"] if query.by == "health" else ["the first", "the second"]
    return f", {groups}{anew}: {_COMPARISONS[query.compare].format(*names)}{times}"


def rows_in_text(query: Query, rows: Sequence[Row]) -> list[Row]:
    """A table of size classes says little without its last rows, or one of zones without its."""
    most = ROWS_IN_TEXT * (2 if query.by in CLASSES_OF else 1)
    return [*rows[:most], *(row for row in rows[most:][-1:] if row["group"] == NO_ZONE)]


def text(outcome: Outcome) -> str:
    table, head = outcome.named(BREAKDOWN), outcome.head
    rows = list(table.table)
    if outcome.query.compare in ("most", "fewest"):
        sign = -1 if outcome.query.compare == "most" else 1
        rows.sort(key=lambda row: (row["value"] is None, sign * float(row["value"] or 0)))
    shown = [
        f"{row['group']}: {figure(row['value'], table.unit)}{seen_note(row)}"
        for row in rows_in_text(outcome.query, rows)
    ]
    what = arithmetic.phrase(
        outcome.describer, each_figure(outcome.query), bool(outcome.query.against)
    )
    zone = divided_zone(outcome.query)
    what = sentence(f"{what}, by part of {zone}" if zone else what)[:-1]
    basis = f"{what}:{bulleted(shown, len(rows))}"
    if not outcome.query.compare:
        return basis
    if outcome.query.compare in ("which", "how many"):
        return f"{_passed(outcome, len(rows))}. {basis}"
    values = {row["group"]: row["value"] for row in rows}
    if head.value is None:
        zero = head.name == "ratio" and None not in values.values()
        why = ", since it would mean dividing by zero" if zero else ""
        return f"There is nothing to compare{why}. {basis}"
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


def _passed(outcome: Outcome, groups: int) -> str:
    value, wanted = outcome.head.value, limit(outcome.query)
    if not value:
        return f"None of the {groups:,} is {wanted}"
    if isinstance(value, str):
        return f"{wanted[0].upper()}{wanted[1:]}: {value}"
    return f"{value:,} of the {groups:,} {'is' if value == 1 else 'are'} {wanted}"


def _difference(outcome: Outcome, value: float, first: str) -> str:
    if outcome.head.name == "ratio":
        return f"{figure(value)} to {exact(outcome.query.per)}"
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
