"""Any query: how it was understood, its findings, its answer in words, and its charts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import numpy as np

from skytally.domain.answer import Answer, Finding
from skytally.domain.plan import Query
from skytally.geometry.ruler import meets
from skytally.measures.base.charts import Chart
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import Describer, exact, limits, sentence, unit_name
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries import breakdowns
from skytally.measures.queries.caveats import with_north

_BASES = {
    None: "",
    "checked": ", corrected where checked cells allow it",
    "raw": ", before any corrections",
}


def understood(words: Describer, query: Query) -> str:
    """The query in one plain sentence."""
    measure = MEASURES[query.measure]
    text = measure.phrase(words, query)
    if query.unit:
        per = measure.units == "per area"
        text += f", {unit_name(f'per {query.unit}')}" if per else f", in {unit_name(query.unit)}"
    if query.grouped:
        text += breakdowns.phrase(words, query)
    if query.test:
        percent = "%" if measure.gives == "percent" and not query.unit else ""
        text = f"whether {text} is {limits(query.test)}{percent}"
    if query.margin:
        return f"How many more cells to check for ±{exact(query.margin)}% on {text}."
    return sentence(text + _BASES[query.basis])


def evaluate(inventory: Inventory, query: Query) -> list[Finding]:
    """The headline comes first."""
    if query.grouped:
        findings = breakdowns.compute(inventory, query)
    else:
        if query.subject.regions:
            inventory.ground(query.subject)  # ground that was never seen does not hold zero
        findings = MEASURES[query.measure].compute(inventory, query)
    if query.test is None:
        return findings
    value = findings[0].value
    verdict = None if value is None else bool(meets(np.array([float(value)]), query.test)[0])
    return [Finding("test", verdict, ids=findings[0].ids), *findings]


def answer_text(words: Describer, query: Query, findings: Sequence[Finding]) -> str:
    """The figure first, then what it rests on."""
    measure = MEASURES[query.measure]
    outcome = Outcome(measure, words, query, findings[bool(query.test) :])
    text = breakdowns.text(outcome) if query.grouped else measure.sentence(outcome)
    if query.test and findings[0].value is not None:
        text = f"{'Yes' if findings[0].value else 'No'}. {text}"
    return with_north(words.ruler.scene, query, text)


def charts_of(answer: Answer) -> list[Chart]:
    """In the order of their findings. Nothing is drawn until ``to_png``."""
    queries = answer.plan.queries if answer.plan else ()
    title = answer.understood_as.rstrip(".") if len(queries) == 1 else "Breakdown"
    makers = {partial(breakdowns.chart, title)} | {MEASURES[q.measure].chart for q in queries}
    return [chart for finding in answer.findings for make in makers if (chart := make(finding))]
