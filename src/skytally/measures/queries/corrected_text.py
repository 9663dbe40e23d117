"""Corrected figures in words; and, where there are none, how far a raw one can be trusted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.domain.sample import FEWEST_CELLS, USUAL_CELLS, USUAL_MARGIN
from skytally.geometry.ruler import meets
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import (
    ROWS_IN_TEXT,
    Describer,
    bulleted,
    exact,
    figure,
    sentence,
    unit_name,
)
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries import zone_notes
from skytally.measures.queries.caveats import with_north
from skytally.measures.queries.corrected_counts import Checked, Correction
from skytally.measures.queries.evaluation import answer_text
from skytally.measures.queries.provisos import provisos

_HOW = "with `skytally check`"
_OFFER = (
    f"For a corrected figure with a 95% interval, check a random sample of {USUAL_CELLS} cells "
    f"{_HOW}; it takes a few minutes."
)
_OLDER = (
    "That estimate does not use the corrections made since outside those cells. If every box is "
    "now right, the count is the better figure: mark the whole area as checked."
)
_STRADDLING = "Some cells straddle the edge of that place and have only a sheet's count"
_UNCOVERED = (
    "A check of sampled cells corrects only the count or density of one whole class, in the "
    "image, a region or a zone."
)


def corrected_text(
    inventory: Inventory, correction: Correction, findings: Sequence[Finding]
) -> str:
    """``findings`` are those of the boxes alone."""
    return _Writer(inventory, correction, findings).text()


def correction_caveats(correction: Correction) -> Iterator[str]:
    sampled = [one for one in correction.estimated if not one.estimate.complete]
    if sampled:
        yield (
            "The interval allows for which cells were drawn, not for mistakes in checking them "
            "or for what cannot be seen from above."
        )
    if any(one.estimate.cells < USUAL_CELLS for one in sampled):
        yield f"With under {USUAL_CELLS} checked cells in a place, its interval is itself rough."
    if any(one.estimate.apportioned for one in sampled):
        yield f"{_STRADDLING}, so their errors were shared out between its two sides."


def cells(count: int, kind: str = "") -> str:
    return " ".join(filter(None, [f"{count:,}", kind, "cell" if count == 1 else "cells"]))


@dataclass(frozen=True)
class _Writer:
    inventory: Inventory
    correction: Correction
    findings: Sequence[Finding]

    @property
    def query(self) -> Query:
        return self.correction.query

    @property
    def describer(self) -> Describer:
        return Describer.of(self.inventory.regions)

    @property
    def counts(self) -> bool:
        """Whether the figure is a number of things, and not one for each unit of area."""
        return MEASURES[self.query.measure].counts and not self.query.against

    @property
    def boxed(self) -> Finding:
        return self.findings[self.query.tested]

    @property
    def origin(self) -> str:
        layers = self.inventory.layers.values()
        imported = any(layer.provenance["source"] == "imported" for layer in layers)
        marked = all(layer.provenance["source"] == "marks" for layer in layers)
        return "imported" if imported else "hand" if marked else "detector"

    def text(self) -> str:
        whole, asked = self.correction.whole, self.query.basis == "checked"
        if asked and self.correction.estimated:
            text = self._corrected(whole) if whole else self._by_group()
            text = "\n".join([text, *zone_notes.sentences(self.inventory.regions, self.query)])
            return with_north(self.inventory.ruler.scene, self.query, text)
        text = answer_text(self.describer, self.query, self.findings)
        notes = [provisos(self.inventory, [self.query]), self._by_hand()]
        notes += self._unchecked() if asked else []
        if whole and whole.value is not None:
            what = "estimate" if self._is_older(whole) else "true figure"
            notes += [
                f"{self._source(whole)}, the {what} is {self._amount(whole)}.",
                self._age(whole),
            ]
        return ("\n" if "\n" in text else " ").join(
            filter(None, [text, " ".join(filter(None, notes))])
        )

    def _number(self, value: float) -> str:
        return figure(round(value) if self.counts else value)

    def _amount(self, one: Checked, things: str = "") -> str:
        assert one.value is not None
        assert one.interval is not None
        words = [self._number(one.value), things, unit_name(self.boxed.unit or "")]
        amount = " ".join(filter(None, words))
        if one.estimate.complete:
            return amount
        low, high = map(self._number, one.interval)
        return f"about {amount} (95% interval {low} to {high})"

    def _source(self, one: Checked) -> str:
        there = " there" if self.query.subject.regions else ""
        if one.estimate.complete:
            return f"With every cell{there} checked"
        return f"From {cells(one.estimate.cells, 'randomly drawn and checked')}{there}"

    def _is_older(self, one: Checked) -> bool:
        return one.check.edited_elsewhere and not one.estimate.complete

    def _age(self, one: Checked) -> str:
        return _OLDER if self._is_older(one) else ""

    def _by_hand(self) -> str:
        if (raw := self.correction.raw_count) is None:
            return ""
        return f"That includes corrections made by hand; the raw {self.origin} count is {raw:,}."

    def _corrected(self, one: Checked) -> str:
        query, source = self.query, self._source(one)
        single = self.counts and round(one.value or 0) == 1
        things = self.describer.things(query.subject, 1 if single else None)
        if not self.counts:  # "trees per hectare in the north", not the reverse
            things = self.describer.things(query.subject.but(regions=()))
        lead = self._amount(one, things)
        if not self.counts and query.subject.regions:
            lead = f"{self.describer.regions(query.subject).strip()}, {lead}"
        count, raw = len(self.boxed.ids), self.correction.raw_count
        boxes = f"The raw {self.origin} count is {count if raw is None else raw:,}"
        if not self.counts:
            boxes += f" ({figure((count if raw is None else raw) / one.area, self.boxed.unit)})"
        if raw not in (None, count):
            boxes += f", or {count:,} with the corrections made by hand"
        parts = [sentence(f"{lead}, {source[0].lower()}{source[1:]}"), f"{boxes}."]
        parts.insert(0 if query.margin else 2, self._precision(one))
        return " ".join(filter(None, [self._verdict(one), *parts, self._age(one), self._gap(one)]))

    def _verdict(self, one: Checked) -> str:
        if not (self.query.test and one.interval):
            return ""
        middle, *ends = meets(np.array([one.value, *one.interval]), self.query.test).tolist()
        if ends == [middle, middle]:
            return "Yes." if middle else "No."
        return f"{'Probably' if middle else 'Probably not'}, but the interval does not settle it."

    def _precision(self, one: Checked) -> str:
        more, margin = self.correction.more_cells, one.estimate.margin
        if one.estimate.complete or more is None or margin is None:
            return "No more cells are needed." if self.query.margin and more == 0 else ""
        now, wanted = f"±{margin:.{int(margin < 20)}f}%", exact(self.query.margin or USUAL_MARGIN)
        if more and margin <= (self.query.margin or USUAL_MARGIN):
            return f"The margin is {now} so far; check {cells(more, 'more')} before relying on it."
        if more:
            return f"About {cells(more, 'more')} would narrow the margin from {now} to ±{wanted}%."
        enough = f", so no more cells are needed for ±{wanted}%" if self.query.margin else ""
        return f"The margin is {now}{enough}."

    def _gap(self, one: Checked) -> str:
        if not one.check.waiting:
            return ""
        return (
            f"Cell {len(one.check) + 1:,} is not checked yet. Skipping it could bias the figure, "
            f"so the {cells(one.check.waiting, 'checked')} after it cannot count until it is."
        )

    def _by_group(self) -> str:
        boxed = {row["group"]: row for row in self.boxed.table}
        rows = []
        for name, one in self.correction.groups[:ROWS_IN_TEXT]:
            true = "not checked"
            if one:
                there = cells(one.estimate.cells, "checked")
                known = one.value is not None
                true = f"{self._amount(one) if known else 'no estimate'}, from {there}"
            own = figure(boxed[name]["value"], self.boxed.unit) + zone_notes.seen_note(boxed[name])
            rows.append(f"{name}: {true}; by its boxes, {own}")
        what = sentence(MEASURES[self.query.measure].phrase(self.describer, self.query))[:-1]
        text = f"{what}, corrected from checked cells:{bulleted(rows, len(self.correction.groups))}"
        if len(self.correction.estimated) < len(self.correction.groups):
            text += f"\nA corrected figure needs {FEWEST_CELLS} checked cells in its place."
        return text

    def _unchecked(self) -> Iterator[str]:
        correction = self.correction
        kind = "count" if self.counts else "figure"
        if any(layer.raw for layer in self.inventory.layers.values()):
            yield f"Apart from what was corrected by hand, this is a raw {self.origin} {kind},"
        else:
            yield f"This is a raw {self.origin} {kind},"
        yield "and how far off it is has not been measured."
        begun = [one for one in [correction.whole, *dict(correction.groups).values()] if one]
        if not correction.covered:
            yield _UNCOVERED
        elif not begun:
            yield _OFFER
        else:
            yield from self._too_few(max(begun, key=lambda one: one.estimate.cells))

    def _too_few(self, one: Checked) -> Iterator[str]:
        done, there = len(one.check), one.estimate.cells
        needed = min(FEWEST_CELLS, one.check.sample.population)
        if one.estimate.apportioned:
            yield f"{_STRADDLING}, which cannot say on which side things are."
            yield "Check those cells on the map."
            return
        if done and (self.query.subject.regions or self.correction.groups):
            place = "any one place" if self.correction.groups else "that place"
            yield f"Of {cells(done, 'checked')}, {place} has only {there:,},"
        else:
            yield f"The check has reached {cells(done)},"
        yield f"and a corrected figure needs {needed}. Check more {_HOW}."
        yield self._gap(one)
