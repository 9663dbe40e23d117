"""How many boxes there are, and whether there are any."""

from __future__ import annotations

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import Condition, Date, Query, Selection
from skytally.domain.planting import ROW
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory, columns_named
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.planted import row_limits
from skytally.measures.base.wording import figure, sentence

_WHEN = {"before": " before", "now": " now", "either": " of either date", None: ""}


def _count(inventory: Inventory, query: Query) -> list[Finding]:
    found = inventory.select(query.subject)
    table = _out_of(inventory, query.subject, len(found))
    return [Finding("count", len(found), ids=ids_of(found), table=table)]


def _out_of(inventory: Inventory, subject: Selection, counted: int) -> tuple[dict[str, Value], ...]:
    """How a count stands to all of its class in the same place, where that is well defined."""
    whole = Selection(labels=subject.labels, regions=subject.regions, of=subject.of)
    rows = [Condition(attribute=ROW, wanted=limits) for limits in row_limits(subject)]
    whole = whole.but(date=_date_of_all(subject), attributes=rows)
    # A score may reach below the default threshold.
    if whole == subject or (subject.score and not subject.of):
        return ()
    base = inventory.select(whole)
    if not (len(base) and all(base.knows(one).all() for one in columns_named(subject))):
        return ()
    return ({"count": counted, "out of": len(base), "percent": 100 * counted / len(base)},)


def _date_of_all(subject: Selection) -> Date | None:
    """Those that it is picked from may have a date of their own."""
    return subject.date if subject.of and subject.of.compared else subject.date_of_the_whole


def _count_sentence(outcome: Outcome) -> str:
    if not outcome.head.table:
        return sentence(outcome.counted())
    subject, (row,) = outcome.query.subject, outcome.head.table
    total = int(row["out of"] or 0)
    whole = outcome.describer.things(Selection(labels=subject.labels), total)
    base = f"{figure(total)} {whole}{' there' if subject.regions or row_limits(subject) else ''}"
    if subject.status:
        base += _WHEN[_date_of_all(subject)]
    if subject.of:
        base = figure(total)
    share = f": {figure(row['percent'], '%')} of the" if outcome.head.value else ", out of"
    return sentence(f"{outcome.counted()}{share} {base}")


def _presence(inventory: Inventory, query: Query) -> list[Finding]:
    (found,) = _count(inventory, query)
    return [Finding("presence", bool(found.value), ids=found.ids), Finding("count", found.value)]


def _presence_sentence(outcome: Outcome) -> str:
    verb = "is" if outcome.named("count").value == 1 else "are"
    return f"{'Yes' if outcome.head.value else 'No'}, there {verb} {outcome.counted()}."


COUNT = Measure(
    name="count",
    meaning="how many boxes",
    compute=_count,
    phrase=lambda words, query: f"the number of {words.things(query.subject)}",
    sentence=_count_sentence,
    local=True,
    counts=True,
    tallies=True,
    correctable=True,
)

PRESENCE = Measure(
    name="presence",
    meaning="whether there is any box",
    compute=_presence,
    phrase=lambda words, query: f"whether there are any {words.things(query.subject)}",
    sentence=_presence_sentence,
    gives="yes or no",
    local=True,
)
