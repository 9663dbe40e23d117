"""A figure now set against the same figure in the earlier image: its query and its words."""

from __future__ import annotations

from skytally.domain.answer import Finding
from skytally.domain.plan import Against, Bounds, Date, Operation, Query
from skytally.measures.base.wording import figure, sentence

_PHRASES: dict[Operation, str] = {
    "excess": "the change in {} since the earlier image (now minus before)",
    "shortfall": "the fall in {} since the earlier image (before minus now)",
    "gap": "the change, up or down, in {} since the earlier image",
    "percent over": "the percent change in {} since the earlier image",
    "percent short": "the percent fall in {} since the earlier image",
}
_WAYS: dict[tuple[Operation, Bounds | None], str] = {
    ("excess", Bounds(above=0)): "has risen",
    ("shortfall", Bounds(above=0)): "has fallen",
    ("excess", Bounds(at_least=0)): "has not fallen",
    ("gap", Bounds(above=0)): "has changed",
    ("gap", Bounds(at_most=0)): "has stayed the same",
}
_OF_THE_WHOLE = {"by": None, "step": None, "among": (), "compare": None, "test": None}


def dated(query: Query, date: Date | None) -> Query:
    """With every selection on that date, neighbours included. Alternatives only narrow them."""
    query = query.each_selection(lambda one: one.but(date=date))
    return query.but(
        among=[one.but(date=None) for one in query.among],
        part=query.part and query.part.but(date=None),
    )


def difference(query: Query, operation: Operation) -> Query:
    """For a query that has no arithmetic of its own."""
    before = dated(query, "before").but(**_OF_THE_WHOLE, basis=None, margin=None)
    return dated(query, "now").but(against=Against(operation=operation, other=before))


def figure_of(query: Query) -> Query | None:
    """The undated figure of which it is the difference between the dates, if it is one."""
    against = query.against
    if not (against and against.operation in _PHRASES and query.subject.date == "now"):
        return None
    plain = dated(query.but(against=None), None)
    return plain if difference(plain, against.operation) == query else None


def phrase(operation: Operation, what: str) -> str:
    return _PHRASES[operation].format(what)


def question(query: Query, what: str) -> str | None:
    """For a difference that is only tested against zero: "whether the cover of trees has risen"."""
    way = _WAYS.get((query.against.operation, query.test)) if query.against else None
    return way and f"whether {what} {way} since the earlier image"


def text(what: str, now: Finding, before: Finding) -> str:
    """ "The number of trees fell by 5 (4%), from 125 in the earlier image to 120 now." """
    assert isinstance(now.value, int | float)
    assert isinstance(before.value, int | float)
    was, is_now = figure(before.value, now.unit), figure(now.value, now.unit)
    step = now.value - before.value
    if abs(step) <= 1e-9 * abs(before.value):
        return sentence(f"{what} has not changed: {is_now} on both dates")
    amount = figure(abs(step), "percentage points" if now.unit == "%" else now.unit)
    if before.value:
        of_itself = " of what it was" * (now.unit == "%")
        amount += f" ({figure(abs(100 * step / before.value), '%')}{of_itself})"
    way = "rose" if step > 0 else "fell"
    return sentence(f"{what} {way} by {amount}, from {was} in the earlier image to {is_now} now")
