"""What people's corrections and checked cells add to a query's findings."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import Query, Selection
from skytally.domain.sample import USUAL_MARGIN, Check
from skytally.geometry.regions import by_overlap
from skytally.geometry.ruler import meets
from skytally.measures.base.inventory import Inventory
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.estimation import Estimate, estimate, more_cells
from skytally.measures.queries.grouping import groups_of


class Checked(NamedTuple):
    """One class in one place."""

    check: Check
    estimate: Estimate
    area: float
    """What a count is divided by: 1, or the ground for a density."""

    @property
    def value(self) -> float | None:
        total = self.estimate.total
        return None if total is None else total / self.area

    @property
    def interval(self) -> tuple[float, float] | None:
        ends = self.estimate.interval
        return None if ends is None else (ends[0] / self.area, ends[1] / self.area)


class Correction(NamedTuple):
    query: Query
    covered: bool
    """Whether a check could correct this query's figure."""
    whole: Checked | None = None
    groups: tuple[tuple[str, Checked | None], ...] = ()
    raw_count: int | None = None
    """Before corrections by hand, where the class has any."""

    @property
    def estimated(self) -> list[Checked]:
        parts = [self.whole, *(one for _, one in self.groups)]
        return [one for one in parts if one and one.value is not None]

    @property
    def more_cells(self) -> int | None:
        margin = self.query.margin or USUAL_MARGIN
        return more_cells(self.whole.check, self.whole.estimate, margin) if self.whole else None


def correct(inventory: Inventory, query: Query) -> Correction:
    if not MEASURES[query.measure].correctable or query.compare or query.against:
        return Correction(query, covered=False)
    if not query.grouped:
        return Correction(
            query,
            _countable(inventory, query.subject),
            _checked(inventory, query, query.subject),
            raw_count=_raw_count(inventory, query.subject),
        )
    if query.basis != "checked":
        return Correction(query, covered=False)
    subjects = {
        name: query.subject.narrowed(group) for name, group in groups_of(inventory, query).items()
    }
    groups = tuple(
        (name, _checked(inventory, query, subject))
        for name, subject in subjects.items()
        if inventory.regions.ground(subject.regions).area
    )
    covered = all(_countable(inventory, subject) for subject in subjects.values())
    return Correction(query, covered, groups=groups)


def with_correction(findings: list[Finding], correction: Correction) -> list[Finding]:
    """The corrected figure is the headline only where it was asked for."""
    query, whole = correction.query, correction.whole
    tests, (boxed, *basis) = findings[: query.tested], findings[query.tested :]
    extras = [] if correction.raw_count is None else [Finding("raw count", correction.raw_count)]
    if whole:
        extras.append(Finding("cells checked", whole.estimate.cells))
    if query.basis == "checked" and correction.more_cells is not None:
        more = Finding("more cells", correction.more_cells, ids=boxed.ids if query.margin else ())
        (tests if query.margin else extras).append(more)
    if not correction.estimated:
        return [*tests, boxed, *basis, *extras]
    if whole is None:
        table = tuple(_row(name, one) for name, one in correction.groups)
        return [replace(boxed, name="corrected breakdown", table=table), boxed, *basis]
    true = Finding(f"corrected {query.measure}", whole.value, boxed.unit, whole.interval)
    if query.basis != "checked":
        return [*tests, boxed, *basis, true, *extras]
    if query.test:
        tests[0] = replace(tests[0], value=bool(meets(np.array([whole.value]), query.test)[0]))
    return [*tests, replace(true, ids=boxed.ids), boxed, *basis, *extras]


def _row(name: str, one: Checked | None) -> dict[str, Value]:
    low, high = (one and one.interval) or (None, None)
    value, cells = (one.value, one.estimate.cells) if one else (None, 0)
    return {"group": name, "value": value, "low": low, "high": high, "cells": cells}


def _countable(inventory: Inventory, subject: Selection) -> bool:
    """A checker vouches for how many of one class are where, and for nothing else about them."""
    return (
        len(inventory.labels(subject)) == 1
        and subject == Selection(labels=subject.labels, regions=subject.regions)
        and not by_overlap(subject.regions)
    )


def _checked(inventory: Inventory, query: Query, subject: Selection) -> Checked | None:
    if not _countable(inventory, subject):
        return None
    if (check := inventory.layers[inventory.labels(subject)[0]].check) is None:
        return None
    area = 1.0
    if unit := MEASURES[query.measure].unit(query):
        area = inventory.ground(subject).area * inventory.ruler.pixel_area(unit) / query.per
    return Checked(check, estimate(check, inventory.regions, subject.regions), float(area))


def _raw_count(inventory: Inventory, subject: Selection) -> int | None:
    if not _countable(inventory, subject):
        return None
    raw = inventory.layers[inventory.labels(subject)[0]].raw
    return int(inventory.regions.holds(subject.regions, raw.counted.boxes).sum()) if raw else None
