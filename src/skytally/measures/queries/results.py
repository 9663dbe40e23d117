"""What a plan's queries come to: findings, words and caveats, with any corrections."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.measures.base.inventory import Inventory
from skytally.measures.plots.wording import mean_summary
from skytally.measures.queries import plot_notes
from skytally.measures.queries.caveats import caveats, with_north
from skytally.measures.queries.corrected_counts import correct, with_correction
from skytally.measures.queries.corrected_text import corrected_text, correction_caveats
from skytally.measures.queries.evaluation import evaluate
from skytally.measures.queries.provisos import provisos
from skytally.measures.queries.tables import Table, gathered


class Result(NamedTuple):
    findings: list[Finding]
    """The headline comes first."""
    text: str
    caveats: list[str]


def results_of(inventory: Inventory, queries: Sequence[Query]) -> list[Result]:
    """One for each query, or for several that make a table."""
    return [_of_a_part(inventory, part) for part in gathered(queries)]


def _of_a_part(inventory: Inventory, queries: Sequence[Query]) -> Result:
    own = _of_one(inventory, queries[0]) if len(queries) == 1 else _of_a_table(inventory, queries)
    means = plot_notes.means(inventory, queries)
    lines = [own.text, *map(mean_summary, means), *plot_notes.group_intervals(inventory, queries)]
    findings = [*own.findings, *(finding for mean in means for finding in mean.findings)]
    return Result(findings, "\n".join(lines), own.caveats)


def _of_one(inventory: Inventory, query: Query) -> Result:
    boxed, correction = evaluate(inventory, query), correct(inventory, query)
    return Result(
        with_correction(boxed, correction),
        corrected_text(inventory, correction, [plot_notes.for_words(query, f) for f in boxed]),
        [*caveats(inventory, query, bool(correction.estimated)), *correction_caveats(correction)],
    )


def _of_a_table(inventory: Inventory, queries: Sequence[Query]) -> Result:
    table = Table.of(inventory, queries)
    columns = zip(table.columns.items(), queries, strict=False)
    said = {name: plot_notes.for_words(query, column) for (name, column), query in columns}
    text = with_north(inventory.ruler.scene, queries[0], replace(table, columns=said).text())
    return Result(
        [table.finding()],
        f"{text}\n{provisos(inventory, queries)}".strip(),
        [note for query in queries for note in caveats(inventory, query)],
    )
