"""A statistic or a histogram of crown sizes, scores or any other attribute that is a number."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.arrays import Floats
from skytally.domain.plan import Query
from skytally.measures.base.charts import BLUE, Chart, column, columns_of, titled
from skytally.measures.base.findings import ids_of, listing, spread, spread_sentence
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.statistics import round_step, summarised
from skytally.measures.base.wording import Describer, bulleted, figure, sentence

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _statistic(inventory: Inventory, query: Query) -> list[Finding]:
    found, values, unit = inventory.values(query)
    name = f"{query.statistic} {query.attribute}"
    head, *basis = spread(name, query, found, values, unit)
    if query.statistic in ("min", "max") and len(found):
        head = replace(head, table=listing(inventory.regions, found[values == head.value]))
    return [head, *basis]


def _statistic_phrase(words: Describer, query: Query) -> str:
    return f"the {words.statistic(query)} {words.attribute(query)} of {words.things(query.subject)}"


def _histogram(inventory: Inventory, query: Query) -> list[Finding]:
    found, values, unit = inventory.values(query)
    edges = np.arange(11) / 10 if query.attribute == "score" else _round_edges(values)
    counts, _ = np.histogram(values, edges)
    table = tuple(
        {"from": float(low), "to": float(high), "count": int(n)}
        for low, high, n in zip(edges[:-1], edges[1:], counts, strict=True)
    )
    return [
        Finding(f"{query.attribute} histogram", None, unit, ids=ids_of(found), table=table),
        Finding("count", len(found)),
        Finding("median", summarised(values, "median"), unit),
    ]


def _round_edges(values: Floats) -> Floats:
    if not len(values):
        return np.array([0.0, 1.0])
    width = round_step(values)
    first, last = np.floor(values.min() / width), np.floor(values.max() / width)
    edges: Floats = np.round(np.arange(first, last + 2) * width, 12)
    edges[0], edges[-1] = min(edges[0], values.min()), max(edges[-1], values.max())
    return edges


def _histogram_sentence(outcome: Outcome) -> str:
    if not outcome.named("count").value:
        return sentence(outcome.counted())
    rows = [
        f"{figure(row['from'])} to {figure(row['to'], outcome.head.unit)}: {figure(row['count'])}"
        for row in outcome.head.table
    ]
    attribute = outcome.describer.attribute(outcome.query)
    lead = f"{outcome.counted()}, median {attribute} {outcome.say('median')}"
    return f"{lead}:{bulleted(rows, len(rows))}"


def _chart(finding: Finding) -> Chart | None:
    binned = columns_of(finding) == ("from", "to", "count")
    return Chart(finding.name.capitalize(), finding, _plot) if binned else None


def _plot(axes: Axes, finding: Finding) -> None:
    starts, ends = column(finding, "from"), column(finding, "to")
    widths = [end - start for start, end in zip(starts, ends, strict=True)]
    axes.bar(starts, column(finding, "count"), widths, align="edge", color=BLUE, edgecolor="w")
    axes.set_xlabel(titled(finding.name.split()[0].capitalize(), finding.unit))
    axes.set_ylabel("Boxes")
    axes.locator_params(axis="y", integer=True)


STATISTIC = Measure(
    name="statistic",
    meaning="a statistic of an attribute",
    topic="size",
    compute=_statistic,
    phrase=_statistic_phrase,
    sentence=spread_sentence,
    units="of the attribute",
    parameters=("attribute", "statistic"),
    local=True,
    of_crowns=True,
    gives_sizes=True,
)

HISTOGRAM = Measure(
    name="histogram",
    meaning="the distribution of an attribute, in about ten bins",
    topic="size",
    compute=_histogram,
    phrase=lambda words, query: (
        f"the distribution of {words.attribute(query)} among {words.things(query.subject)}"
    ),
    sentence=_histogram_sentence,
    chart=_chart,
    gives="table",
    units="of the attribute",
    parameters=("attribute",),
    local=True,
    of_crowns=True,
    gives_sizes=True,
)
