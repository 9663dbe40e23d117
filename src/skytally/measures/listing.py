"""The boxes themselves, with their places: all of them, or the first few by an attribute."""

from __future__ import annotations

from skytally.domain.answer import Finding
from skytally.domain.plan import Query
from skytally.measures.base.findings import ids_of, listing
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import (
    ROWS_IN_TEXT,
    Describer,
    bulleted,
    figure,
    position,
    sentence,
)


def _show(inventory: Inventory, query: Query) -> list[Finding]:
    found = inventory.select(query.subject)
    return [
        Finding("count", len(found), ids=ids_of(found), table=listing(inventory.regions, found))
    ]


def _show_sentence(outcome: Outcome) -> str:
    return sentence(outcome.counted() + (", highlighted" if outcome.head.value else ""))


def _rank(inventory: Inventory, query: Query) -> list[Finding]:
    found, values, unit = inventory.values(query)
    top = inventory.first(values, query.limit, query.statistic == "min")
    table = tuple(
        {**row, "value": float(value)}
        for row, value in zip(listing(inventory.regions, found[top]), values[top], strict=False)
    )
    return [
        Finding("count", len(top), ids=ids_of(found[top]), table=table),
        Finding(f"first {query.attribute}", float(values[top[0]]) if len(top) else None, unit),
    ]


def _rank_phrase(words: Describer, query: Query) -> str:
    things = words.things(query.subject, query.limit)
    ranked = f"{query.limit:,} {things}" if query.limit > 1 else things
    end = words.statistic(query if query.statistic == "min" else query.but(statistic="max"))
    return f"the {ranked} with the {end} {words.attribute(query)}"


def _rank_sentence(outcome: Outcome) -> str:
    if not outcome.head.value:
        return sentence(outcome.counted())
    unit = outcome.findings[1].unit
    rows = [
        f"{figure(row['value'], unit)}, in the {row['quadrant']} at {position(row)}"
        for row in outcome.head.table[: 2 * ROWS_IN_TEXT]
    ]
    what = _rank_phrase(outcome.describer, outcome.query.but(limit=outcome.head.value))
    return f"{sentence(what)[:-1]}:{bulleted(rows, int(outcome.head.value))}"


SHOW = Measure(
    name="show",
    meaning="the count, with a row for each box",
    topic="place",
    compute=_show,
    phrase=lambda words, query: words.the(query.subject),
    sentence=_show_sentence,
    local=True,
    counts=True,
    tallies=True,
)

RANK = Measure(
    name="rank",
    meaning="the limit boxes with the largest attribute, or with statistic min the smallest",
    topic="place",
    compute=_rank,
    phrase=_rank_phrase,
    sentence=_rank_sentence,
    gives="table",
    units="of the attribute",
    parameters=("attribute", "statistic", "limit"),
    statistics=("mean", "max", "min"),
    local=True,
    of_crowns=True,
    gives_sizes=True,
)
