"""Following a conversation: what a clause keeps from the query before it.

A follow-up keeps the earlier measure, subject and conditions, replaces what it restates and drops
what no longer applies. A complete question starts afresh.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from skytally.domain.answer import Answer
from skytally.domain.classes import TREE
from skytally.domain.plan import Plan, Query, Region, Selection
from skytally.questions.amendments import Amendment, NothingToAmendError, amended

_COUNTS = ("count", "show", "presence")


@dataclass(frozen=True)
class Reading:
    """Only what a clause states. ``fields`` are those of ``Query``."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    subject: Selection = field(default_factory=Selection)
    amendment: Amendment | None = None
    also: tuple[Selection, ...] = ()
    """Listed things, each to be asked about in turn."""
    names_class: bool = False
    any_class: bool = False
    leans: bool = False
    """It is worded as a follow-up: "what about", "only", "those"."""
    narrows: bool = False
    same_place: bool = False
    fresh: bool = False
    everywhere: bool = False
    unrestricted: bool = False

    @property
    def complete(self) -> bool:
        asks = bool({"measure", "by", "among"} & set(self.fields))
        stands_alone = self.names_class or self.fields.get("measure") in ("summary", "ground_area")
        return self.fresh or (asks and stands_alone and not self.leans)

    @property
    def about_the_winner(self) -> bool:
        """Whether, after "which quadrant has most?", it asks about the quadrant that did."""
        if {"by", "among", "compare"} & set(self.fields) or self.subject.regions:
            return False
        how_many = self.fields.get("measure") == "count" and not self.complete
        return self.same_place or self.narrows or how_many


def winner(history: Sequence[Answer]) -> Query | None:
    """The last query, limited to the quadrant or zone that was its answer."""
    last = history[-1] if history else None
    if not (last and last.plan and last.findings and last.findings[0].name in ("most", "fewest")):
        return None
    query = last.plan.queries[0]
    if last.value is None or query.by not in ("quadrant", "zone"):
        return None
    place = (
        {"kind": "part", "side": last.value}
        if query.by == "quadrant"
        else {"kind": "zone", "name": last.value}
    )
    regions = (*query.subject.regions, Region.model_validate({"places": [place]}))
    return query.but(subject=query.subject.but(regions=regions), by=None, compare=None)


def standing(history: Sequence[Answer]) -> Plan:
    """The plan that holds the scale and settings given so far."""
    return next((answer.plan for answer in reversed(history) if answer.plan), Plan())


def last_plan(history: Sequence[Answer]) -> Plan | None:
    """The plan that a follow-up refers to. Small talk in between does not count."""
    plans = (answer.plan for answer in reversed(history))
    return next((plan for plan in plans if plan is None or plan.action != "reply"), None)


def recall(history: Sequence[Answer], which: str) -> str:
    if not history:
        return "This is your first question."
    if which == "all":
        return "You asked:\n" + "\n".join(f"{n}. {a.question}" for n, a in enumerate(history, 1))
    answer = history[0 if which == "first" else -1]
    return f'Your {which} question was "{answer.question}" The answer was: {answer.text}'


def revised(previous: Query, reading: Reading) -> Query:
    query = _remeasured(previous, reading)
    stated = reading.subject
    if reading.everywhere:
        query = query.but(subject=query.subject.but(regions=()))
    if reading.unrestricted:
        query = query.but(subject=query.subject.but(health=None, score=None, size=None))
    if stated.regions and "among" not in reading.fields and any(s.regions for s in query.among):
        raise NothingToAmendError("that place")
    if stated.regions and query.by in ("quadrant", "zone") and "by" not in reading.fields:
        query = query.but(by=None, compare=None)
    query = _restated(query, stated, reading)
    return amended(query, reading.amendment) if reading.amendment else query


def _remeasured(previous: Query, reading: Reading) -> Query:
    fields = dict(reading.fields)
    measure = fields.get("measure", previous.measure)
    if measure == "count" and previous.measure == "neighbours" and not reading.subject.regions:
        return previous  # "How many birds is that?"
    if previous.measure == "groups" and measure == "statistic" and not reading.names_class:
        return previous.but(statistic="max") if fields.get("statistic") == "max" else previous
    of_the_one = {"measure": "statistic", "attribute": previous.attribute}
    if previous.measure == "rank" and previous.limit == 1 and fields == of_the_one:
        return previous.but(**fields)  # "Find the biggest tree. How wide is it?"
    _place_superlative(previous, fields, measure)
    if {"by", "among"} & set(fields):
        previous = _regrouped(previous, fields)
        fields.setdefault("measure", "count" if measure in _COUNTS else measure)
    if measure != previous.measure or (measure == "count" and "measure" in fields):
        return _with_new_measure(previous, fields, reading)
    if measure == "share" and reading.narrows and fields.get("part") and previous.part:
        previous = previous.but(subject=previous.subject.narrowed(previous.part))
    if fields.get("attribute", previous.attribute) != previous.attribute:
        previous = previous.but(unit=None)
    return previous.but(**fields)


def _place_superlative(previous: Query, fields: dict[str, Any], measure: str) -> None:
    """A lone "lowest" or "fewest" is a statistic or picks a group, as the earlier query has it."""
    if "statistic" in fields and "measure" not in fields:
        if previous.compare in ("most", "fewest") and fields["statistic"] in ("min", "max"):
            fields["compare"] = "most" if fields.pop("statistic") == "max" else "fewest"
        elif measure not in ("statistic", "rank", "nearest", "neighbours"):
            raise NothingToAmendError(f'"{fields["statistic"]}"')
    if "compare" in fields and not ({"by", "among"} & set(fields)):
        if measure == "neighbours":
            fields["statistic"] = "max" if fields.pop("compare") == "most" else "min"
        elif not (previous.by or previous.among):
            raise NothingToAmendError(f'"{fields["compare"]}"')


def _regrouped(previous: Query, fields: Mapping[str, Any]) -> Query:
    by, among = fields.get("by"), fields.get("among", ())
    subject = previous.subject
    if by in ("quadrant", "zone") or any(one.regions for one in among):
        subject = subject.but(regions=())
    if by == "health" or any(one.health for one in among):
        subject = subject.but(health=None)
    if by == "class":
        subject = Selection(regions=subject.regions, score=subject.score)
    picks = previous.compare in ("most", "fewest") and "compare" not in fields and by is None
    compare = previous.compare if picks or (among and previous.among) else None
    return previous.but(subject=subject, by=None, among=(), compare=compare, test=None)


def _with_new_measure(previous: Query, fields: dict[str, Any], reading: Reading) -> Query:
    subject = previous.subject
    if previous.part and not (reading.subject.health and not reading.narrows):
        subject = subject.narrowed(previous.part)
    if previous.measure in ("rank", "neighbours", "groups") and fields["measure"] != "show":
        raise NothingToAmendError("which boxes are meant")
    picked = previous.compare is not None and not ({"by", "among"} & set(fields))
    if picked and (reading.narrows or reading.same_place or fields["measure"] == "count"):
        raise NothingToAmendError("which of the places is meant")
    kept = {"by": previous.by, "among": previous.among, "compare": previous.compare}
    if fields["measure"] in ("count", "density"):
        fields.setdefault("basis", previous.basis)
    if fields["measure"] == "share" and "part" not in fields:
        facets = [f for f in ("relations", "size", "score", "health") if getattr(subject, f)]
        facet = facets[0] if len(facets) == 1 else None if facets else "regions"
        if facet is None or not getattr(subject, facet):
            raise NothingToAmendError("what the share is of")
        fields["part"] = Selection(**{facet: getattr(subject, facet)})
        subject = subject.but(**{facet: getattr(Selection(), facet)})
    elif fields["measure"] == "share" and fields["part"].health:
        subject = subject.but(health=None)
    return Query(subject=subject, **{**kept, **fields})


def _restated(query: Query, stated: Selection, reading: Reading) -> Query:
    subject = query.subject
    if target := _neighbour_restated(query, stated):
        return target
    if query.part:
        moved = {f: getattr(stated, f) for f in _stated(stated) if getattr(query.part, f)}
        if "part" not in reading.fields and moved:
            query = query.but(part=query.part.but(**moved))
            stated = stated.but(**{f: getattr(Selection(), f) for f in moved})
    if stated.labels and subject.labels and stated.labels != subject.labels:
        subject = subject.but(health=None, size=None)
    elif stated.labels and _stated(stated) == ["labels"] and not reading.fields:
        subject = subject.but(health=None)  # "and trees?", after dead trees
    if reading.narrows:
        return query.but(subject=subject.narrowed(stated))
    return query.but(subject=subject.but(**{f: getattr(stated, f) for f in _stated(stated)}))


def _stated(selection: Selection) -> list[str]:
    return [name for name, value in selection if value]


def _neighbour_restated(query: Query, stated: Selection) -> Query | None:
    """After "birds near dead trees", both "live ones" and "live trees" are about the trees."""
    subject = query.subject
    if stated.regions or stated.relations or not (stated.labels or stated.health):
        return None
    labels = stated.labels or (TREE,)
    if labels == subject.labels:
        return None
    if query.other and query.other.labels == labels:
        return query.but(other=stated.but(labels=labels))
    holder = "part" if query.part and query.part.relations else "subject"
    selection: Selection = getattr(query, holder)
    if len(selection.relations) == 1:
        (relation,) = selection.relations
        if relation.other and relation.other.labels == labels:
            changed = relation.but(other=stated.but(labels=labels))
            return query.but(**{holder: selection.but(relations=(changed,))})
    return None


_LONGEST_LINE = 240
_REACHES_BACK = re.compile(
    r"\b(first|second|earlier|previous|original|initial|last) (question|query|request|one)\b"
    r"|\b(asked|said|did|mentioned|had|as|from) (earlier|before|at the (start|beginning))\b"
    r"|\b(go|going|come|get) back to\b",
    re.IGNORECASE,
)


def reaches_back(question: str) -> bool:
    """Whether it refers to a turn that may not be the last."""
    return bool(_REACHES_BACK.search(question))


def context(question: str, history: Sequence[Answer]) -> dict[int, str]:
    """At most four answered questions by turn number, however long the conversation.

    They are the last; and, for a question that reaches back, the first, the last but one, and
    the one most like it.
    """
    answered = {
        number: answer.understood_as[:_LONGEST_LINE]
        for number, answer in enumerate(history, 1)
        if answer.findings
    }
    numbers = list(answered)
    chosen = numbers[-1:]
    if numbers and reaches_back(question):
        from rapidfuzz import fuzz

        alike = max(numbers, key=lambda n: (fuzz.token_set_ratio(question, answered[n]), n))
        chosen += [numbers[0], *numbers[-2:], alike]
    return {number: answered[number] for number in sorted(chosen)}


def answered_before(plan: Plan, history: Sequence[Answer]) -> int | None:
    """The latest turn that computed the same queries from the same boxes."""
    for number in range(len(history), 0, -1):
        earlier = history[number - 1].plan
        if earlier and history[number - 1].findings and _work(earlier) == _work(plan):
            return number
    return None


def _work(plan: Plan) -> tuple[object, ...]:
    return plan.queries, plan.gsd, plan.settings
