"""What a query about two dates leaves unsaid, what it must not say, and its form for animals."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from skytally.domain.change import GONE, NEW, NEWLY_DEAD
from skytally.domain.classes import ALIVE, TREE, Classes, object_class
from skytally.domain.plan import Bounds, Operation, Query, Selection
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.differences import difference, figure_of

_NET: dict[str | None, tuple[Operation, Operation]] = {
    GONE: ("shortfall", "percent short"),
    NEW: ("excess", "percent over"),
    "changed": ("excess", "percent over"),
}
"""What stands for a status among animals: as a figure, and as a percent."""
_DIED = (NEWLY_DEAD, "gone or newly dead")


def with_dates(query: Query) -> Query:
    """A share of the trees that are gone is a share of those that stood before.

    The live trees that died were alive in the earlier image.
    """
    query = _dated_by_health(query, lambda one: one.health == ALIVE and one.status in _DIED)
    subject = query.subject
    if MEASURES[query.measure].two_dates:
        return query.but(subject=subject.but(date=subject.date or "either"))
    if query.part and query.part.status and not subject.compared:
        date = subject.but(status=query.part.status).date_of_the_whole
        return query.but(subject=subject.but(date=date))
    return query


def with_earlier_health(query: Query) -> Query:
    """For "last year's dead trees that still stand". Those that are gone have no other."""
    return _dated_by_health(
        query, lambda one: bool(one.health) and one.status not in (None, GONE, NEW)
    )


def _dated_by_health(query: Query, is_earlier: Callable[[Selection], bool]) -> Query:
    """A part or an alternative only narrows the subject, which takes the date for it."""

    def dated(one: Selection) -> Selection:
        return one.but(date="before") if is_earlier(one) and not one.date else one

    query = query.each_selection(dated).but(part=query.part)
    subject, part = query.subject, query.part or Selection()
    narrowed = [subject.narrowed(one).narrowed(part) for one in query.among or [Selection()]]
    if any(is_earlier(one) and not one.date for one in narrowed):
        return query.but(subject=subject.but(date="before"))
    return query


def of_class(query: Query, labels: tuple[str, ...]) -> Query:
    """On both dates, where it is a difference between them."""
    if query.against and (plain := figure_of(query)):
        return difference(of_class(plain, labels), query.against.operation)
    return query.but(subject=query.subject.but(labels=labels))


def with_trees_implied(queries: Sequence[Query], classes: Classes) -> list[Query]:
    """Only trees have a status. Where the user gave animals too, their total may be meant."""
    statuses = {one.status for query in queries for one in query.selections() if one.status}
    trees = classes.meant_by(TREE)
    rivals = classes.animals and statuses <= {GONE, NEW, "remaining"}
    if rivals or not (statuses and set(trees) <= set(classes.distinct)):
        return list(queries)

    def is_bare(query: Query) -> bool:
        named = any(one.labels for one in (query.subject, query.part, *query.among) if one)
        return not named and any(one.status for one in query.selections())

    return [of_class(query, trees) if is_bare(query) else query for query in queries]


def impossible_dates(query: Query) -> Iterator[str]:
    subject, figures = query.subject, list(query.figures())
    if MEASURES[query.measure].two_dates and (
        subject.status or subject.pick or subject.of or subject.date != "either"
    ):
        yield f"{query.measure} takes no status, date or pick"
    if query.part and query.part.date:
        yield "a share is of one date, which is the subject's"
    for one in query.selections():
        if (one.status, one.date) in ((GONE, "now"), (NEW, "before")):
            yield f"nothing that is {one.status} has the date {one.date}"
        if one.of and one.date and one.of.date not in (None, one.date):
            yield "a selection has the date of its of"
    subjects = [f.subject.narrowed(one) for f in figures for one in query.among or [Selection()]]
    if len({one.compared for one in subjects}) > 1:
        yield "give every figure a status or a date, so that all are on the same ground"


def as_totals(query: Query, classes: Classes) -> Query:
    """No animal can be told gone or new, so the nearest answer is the change in their total."""
    subject, part, measure = query.subject, query.part, MEASURES[query.measure]
    labels = subject.labels or classes.distinct
    if query.against or any(object_class(label).has_crown for label in labels):
        return query
    if part and part.status in _NET and part == Selection(status=part.status):
        counted = query.but(measure=Query().measure, subject=subject.but(date=None), part=None)
        return difference(counted, _NET[part.status][1])
    if subject.status == "remaining":
        return query.but(subject=subject.but(status=None, date="now"))
    if subject.status not in _NET:
        return query
    plain = query.but(subject=subject.but(status=None, date=None))
    if measure.gives == "yes or no" and not query.grouped:
        counted = plain.but(measure=Query().measure, test=Bounds(above=0))
        return difference(
            counted, "gap" if subject.status == "changed" else _NET[subject.status][0]
        )
    return difference(plain, _NET[subject.status][0]) if measure.correctable else query
