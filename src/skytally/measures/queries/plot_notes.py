"""What sample plots add to a table: their mean under their rows, and each group's interval."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import CLASSES_OF, Query, Selection
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import ROWS_IN_TEXT, Describer, bulleted
from skytally.measures.catalogue import MEASURES
from skytally.measures.plots.figures import CALIBRATED_TOTAL, PLOT_MEAN
from skytally.measures.plots.wording import basis
from skytally.measures.queries import arithmetic
from skytally.measures.queries.breakdowns import each_figure
from skytally.measures.queries.grouping import groups_of, in_group


def means(inventory: Inventory, queries: Sequence[Query]) -> list[Outcome]:
    """One for each subject whose count or density is listed by plot, in the density's unit."""
    wanted: dict[Selection, Query] = {}
    for query in queries:
        measure, subject = MEASURES[query.measure], query.subject
        rate = measure.units == "per area"
        # A pick is made anew in each row, so the rows are no sample of it.
        plain = (rate or measure.counts) and not (query.against or query.compare or subject.pick)
        if plain and _by_plot(inventory, query) and (rate or subject not in wanted):
            wanted[subject] = Query(
                measure=PLOT_MEAN.name, subject=subject, unit=query.unit, per=query.per
            )
    outcomes = []
    for query in wanted.values():
        with suppress(UnanswerableError):  # the counts stand, though the image has no scale
            outcomes.append(_outcome(inventory, query))
    return outcomes


def group_intervals(inventory: Inventory, queries: Sequence[Query]) -> Iterator[str]:
    """For the rows that the text shows. The table has the limits of them all."""
    for query in queries:
        plain = not query.against or arithmetic.is_calibrated_density(query)
        if not (MEASURES[query.measure].needs_plots and query.grouped and plain):
            continue
        groups, each = groups_of(inventory, query, queries), each_figure(query)
        owns = ((name, in_group(each, groups[name], query.by in CLASSES_OF)) for name in groups)
        seen = ((name, own) for name, own in owns if inventory.valid(own.subject).area)
        if not _by_plot(inventory, query):
            shown = islice(seen, ROWS_IN_TEXT)
            lines = [f"{name}: {basis(_outcome(inventory, own))}" for name, own in shown]
            what = arithmetic.phrase(Describer.of(inventory.regions), each, unit=False)
            yield f"95% intervals{f' of {what}' * (len(queries) > 1)}:{bulleted(lines, len(lines))}"


def for_words(query: Query, finding: Finding) -> Finding:
    """A breakdown of calibrated totals is said in whole trees. What is saved is not rounded."""
    if query.measure != CALIBRATED_TOTAL.name or query.against or not query.grouped:
        return finding
    rows = tuple({**row, "value": _rounded(row["value"])} for row in finding.table)
    apart = finding.name in arithmetic.DIFFERENCES
    return replace(finding, value=_rounded(finding.value) if apart else finding.value, table=rows)


def _rounded(value: Value) -> Value:
    return round(value) if isinstance(value, float) else value


def _by_plot(inventory: Inventory, query: Query) -> bool:
    return query.by == "plot" or (query.by == "zone" and not inventory.regions.stands)


def _outcome(inventory: Inventory, query: Query) -> Outcome:
    findings = arithmetic.compute(inventory, query)
    return Outcome(MEASURES[query.measure], Describer.of(inventory.regions), query, findings)
