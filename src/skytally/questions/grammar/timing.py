"""Which date a question is about, or how it sets one against the other.

Those words are taken out, the rest is read as any question is, and the timing is put on its query.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skytally.domain.change import GONE, NEW
from skytally.domain.plan import Bounds, Date, Operation, Query, Selection
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.differences import dated, difference, figure_of
from skytally.questions.grammar.tokens import NotUnderstoodError
from skytally.questions.two_dates import with_earlier_health

_RELATIVE: dict[Operation, Operation] = {
    "excess": "percent over",
    "gap": "percent over",
    "shortfall": "percent short",
}


@dataclass(frozen=True)
class Timing:
    date: Date | None = None
    operation: Operation | None = None
    """Between the figure now and the figure before."""
    test: Bounds | None = None
    said: bool = False
    """The question spoke of time, so it takes no timing from the one before."""
    settles: bool = False
    """It has taken up the question's yes or no."""
    health_then: bool = False
    """The health that it names beside a status is that in the earlier image."""

    @property
    def relative(self) -> Timing:
        assert self.operation
        return replace(self, operation=_RELATIVE.get(self.operation, self.operation))

    def applied(self, query: Query) -> list[Query]:
        statuses = any(one.status for one in query.selections())
        if MEASURES[query.measure].two_dates:
            return _overview(query)
        if self.operation:
            return [self._difference(query, statuses)]
        if self.health_then and statuses:
            return [with_earlier_health(query)]
        return [dated(query, self.date) if self.date and not statuses else query]

    def _difference(self, query: Query, statuses: bool) -> Query:
        assert self.operation
        if statuses:
            raise NotUnderstoodError(question="Two images give one change, and no trend in it.")
        if query.against or query.test:
            raise NotUnderstoodError(question="Ask for that figure on each date in turn.")
        if query.measure in ("show", "presence"):
            query = query.but(measure="count")
        if MEASURES[query.measure].gives not in ("number", "percent"):
            raise NotUnderstoodError(question="Ask for that on each date in turn.")
        limited = self.test and any(self.test.ends.values())
        if limited and MEASURES[query.measure].gives == "percent":  # points, or percent of itself?
            raise NotUnderstoodError(question="Ask by how much it changed; that gives both.")
        tested = not query.grouped or query.compare in ("which", "how many")
        return difference(query, self.operation).but(test=self.test if tested else None)


def timing_of(query: Query) -> tuple[Query, Timing]:
    """The query without its timing, for a follow-up to change, and that timing."""
    if not query.compared:
        return query, Timing()
    if query.against and (plain := figure_of(query)):
        return plain.but(test=None), Timing(operation=query.against.operation, test=query.test)
    of_its_own = MEASURES[query.measure].two_dates or any(s.status for s in query.selections())
    subject = query.subject
    then = bool(subject.status and subject.date == "before")
    timing = Timing(None if of_its_own else subject.date, said=True, health_then=then)
    return dated(query, None), timing


def of_every_status(query: Query) -> Query:
    """For "how many were there before?", after a question about those that are gone."""
    if query.part and query.part.status:
        query = query.but(measure="count", part=None)
    among = [one for one in query.among if not one.status]
    query = query.but(among=among, compare=query.compare if among or query.by else None)
    return query.each_selection(without_status)


def without_status(selection: Selection) -> Selection:
    others = [one for one in selection.attributes if one.attribute != "suspected"]
    return selection.but(status=None, attributes=others)


def _overview(query: Query) -> list[Query]:
    """It has no one figure to break down or to narrow, so counts stand for it."""
    subject = query.subject
    if not (query.grouped or subject.status):
        return [query]
    statuses: Sequence[str] = [subject.status or "changed"]
    if not (subject.status or query.compare):
        statuses = (GONE, NEW, "changed")
    return [query.but(measure="count", subject=subject.but(status=one)) for one in statuses]
