"""Any query: how it was understood, its findings, its answer in words, and its charts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from skytally.domain.answer import Answer, Finding
from skytally.domain.plan import Bounds, Query
from skytally.geometry.ruler import meets
from skytally.measures.base.charts import Chart
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import Describer, exact, limits, number, sentence, with_unit
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries import arithmetic, breakdowns, differences, tables
from skytally.measures.queries.caveats import with_north

_BASES = {
    None: "",
    "checked": ", corrected where checked cells allow it",
    "raw": ", before any corrections",
}


def understood(words: Describer, query: Query) -> str:
    """The query in one plain sentence."""
    text = arithmetic.phrase(words, breakdowns.each_figure(query))
    if query.grouped:
        text += breakdowns.phrase(words, query)
    if query.tested:
        plain = None if query.grouped else differences.figure_of(query)
        way = plain and differences.question(query, arithmetic.phrase(words, plain))
        text = way or f"whether {text} is {breakdowns.limit(query)}"
    if query.margin:
        return f"How many more cells to check for ±{exact(query.margin)}% on {text}."
    return sentence(text + _BASES[query.basis])


def evaluate(inventory: Inventory, query: Query) -> list[Finding]:
    """The headline comes first."""
    findings = (breakdowns.compute if query.grouped else arithmetic.compute)(inventory, query)
    if not (query.tested and query.test):
        return findings
    value = findings[0].value
    verdict = None if value is None else _meets(float(value), query.test)
    return [Finding("test", verdict, ids=findings[0].ids), *findings]


def answer_text(words: Describer, query: Query, findings: Sequence[Finding]) -> str:
    """The figure first, then what it rests on."""
    outcome = Outcome(MEASURES[query.measure], words, query, findings[query.tested :])
    text = breakdowns.text(outcome) if query.grouped else arithmetic.text(outcome)
    if query.tested and query.test and outcome.head.value is not None:
        verdict = _verdict(outcome.head, query.test)
        if differences.figure_of(query):  # whose sentence says which way it went, and how far
            verdict = "Yes." if findings[0].value else "No."
        text = f"{verdict} {text}"
    return with_north(words.ruler.scene, query, text)


def _meets(value: float, test: Bounds) -> bool:
    return bool(meets(np.array([value]), test)[0])


def _verdict(head: Finding, test: Bounds) -> str:
    """Yes or no, and the figure beside its limit."""
    assert isinstance(head.value, int | float)
    passed, digits = _meets(head.value, test), number(head.value)
    if _meets(float(digits.replace(",", "")), test) != passed:  # rounding would hide the reason
        digits = exact(head.value)
    limit = with_unit(limits(test.but(unit=None)), head.unit)
    amount = with_unit(digits, head.unit)
    return f"Yes, {amount} is {limit}." if passed else f"No, {amount} is not {limit}."


def charts_of(answer: Answer) -> list[Chart]:
    """In the order of their findings. Nothing is drawn until ``to_png``."""
    queries = answer.plan.queries if answer.plan else ()
    title = answer.understood_as.rstrip(".") if len(queries) == 1 else "Breakdown"
    makers = {partial(breakdowns.chart, title)} | {MEASURES[q.measure].chart for q in queries}
    return [
        chart
        for finding in answer.findings
        for chart in (*(make(finding) for make in makers), *tables.charts(finding))
        if chart
    ]
