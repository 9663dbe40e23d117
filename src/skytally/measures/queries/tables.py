"""Several figures for the same groups as one table: a row for a group, a column for a figure."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.plan import Query
from skytally.measures.base.charts import Chart
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import (
    Describer,
    bulleted,
    figure,
    sentence,
    unit_name,
)
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries import arithmetic, breakdowns
from skytally.measures.queries.zone_notes import ON_IMAGE, seen_note

TABLE = "table"


def gathered(queries: Sequence[Query]) -> list[list[Query]]:
    """Those that make one table together, and each of the others alone."""
    parts: dict[object, list[Query]] = {}
    for place, query in enumerate(queries):
        plain = query.grouped and not query.compare and query.basis != "checked"
        parts.setdefault((query.by, query.step, query.among) if plain else place, []).append(query)
    return list(parts.values())


@dataclass(frozen=True)
class Table:
    query: Query
    title: str
    columns: dict[str, Finding]
    """The breakdown of each figure, under its name."""

    @classmethod
    def of(cls, inventory: Inventory, queries: Sequence[Query]) -> Table:
        words = Describer.of(inventory.regions)
        names = [arithmetic.phrase(words, query, bool(query.against)) for query in queries]
        if len(set(names)) < len(names):  # the same figure in two units
            names = [arithmetic.phrase(words, query) for query in queries]
        columns = {
            name.removeprefix("the "): breakdowns.compute(inventory, query, queries)[0]
            for name, query in zip(names, queries, strict=True)
        }
        return cls(queries[0], sentence(breakdowns.groups_phrase(words, queries[0]))[:-1], columns)

    @property
    def rows(self) -> list[dict[str, Value]]:
        rows: dict[Value, dict[str, Value]] = {}
        for name, column in self.columns.items():
            for row in column.table:
                blank = {"group": row["group"], **dict.fromkeys(self.columns)}
                seen = {ON_IMAGE: row[ON_IMAGE]} if ON_IMAGE in row else {}
                rows.setdefault(row["group"], blank | seen)[name] = row["value"]
        return list(rows.values())

    def finding(self) -> Finding:
        units = {name: column.unit for name, column in self.columns.items() if column.unit}
        titles = {name: f"{name} ({unit_name(unit)})" for name, unit in units.items()}
        table = tuple({titles.get(name, name): v for name, v in row.items()} for row in self.rows)
        return Finding(TABLE, None, ids=arithmetic.all_ids(self.columns.values()), table=table)

    def text(self) -> str:
        rows = self.rows
        lines = [
            f"{row['group']}{seen_note(row)}: "
            + "; ".join(
                f"{name} = {figure(row[name], column.unit)}"
                for name, column in self.columns.items()
            )
            for row in breakdowns.rows_in_text(self.query, rows)
        ]
        return f"{self.title}:{bulleted(lines, len(rows))}"


def tables_of(answer: Answer) -> list[Finding]:
    """Its first finding that has a row for each group, and then its measures' own tables."""
    grouped = (TABLE, breakdowns.BREAKDOWN, f"corrected {breakdowns.BREAKDOWN}")
    queries = answer.plan.queries if answer.plan else ()
    own = {name for query in queries for name in MEASURES[query.measure].tables}
    filled = [finding for finding in answer.findings if finding.table]
    first = [finding for finding in filled if finding.name in grouped][:1]
    return first + [finding for finding in filled if finding.name in own]


def headings(finding: Finding) -> list[str]:
    """Of a table's columns, with their units."""
    unit = f" ({unit_name(finding.unit)})" if finding.unit else ""
    return [name + unit * (name in ("value", "low", "high")) for name in finding.table[0]]


def charts(finding: Finding) -> Iterator[Chart]:
    """One for each column."""
    titles = list(finding.table[0])[1:] if finding.name == TABLE else []
    for heading in (title for title in titles if title != ON_IMAGE):
        rows = tuple({"group": row["group"], "value": row[heading]} for row in finding.table)
        column = Finding(breakdowns.BREAKDOWN, None, table=rows)
        if chart := breakdowns.chart(sentence(heading)[:-1], column):
            yield chart
