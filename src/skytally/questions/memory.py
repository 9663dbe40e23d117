"""The memory agent: what a turn takes from earlier answers, and what a model is told of them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from skytally.domain.answer import Answer
from skytally.domain.plan import (
    Bounds,
    Condition,
    InZone,
    Part,
    Place,
    Plan,
    Query,
    Region,
    Selection,
)

_REACHES_BACK = re.compile(
    r"\b(first|second|earlier|previous|original|initial|last) (question|query|request|one)\b"
    r"|\b(asked|said|did|mentioned|had|as|from) (earlier|before|at the (start|beginning))\b"
    r"|\b(go|going|come|get) back to\b",
    re.IGNORECASE,
)


def winner(history: Sequence[Answer]) -> Query | None:
    """The last query, limited to the quadrant, zone, row or alternative that was its answer."""
    answers = (one for one in reversed(history) if not (one.plan and one.plan.action == "reply"))
    last = next(answers, None)
    if not (last and last.plan and last.findings and isinstance(last.value, str)):
        return None
    query, headline = last.plan.queries[0], last.findings[0].name
    if headline not in ("most", "fewest", "which", "tie"):
        return None
    names = last.value.split(" and ") if headline in ("which", "tie") else [last.value]
    alone = query.but(by=None, among=(), compare=None, test=None)
    if query.by == "row":  # several rows that tie are more than one condition can say
        number = float(names[0].split()[-1]) if headline in ("most", "fewest") else None
        row = Condition(attribute="row", wanted=Bounds(at_least=number, at_most=number))
        narrowed = query.subject.narrowed(Selection(attributes=(row,)))
        return alone.but(subject=narrowed) if number else None
    places: list[Place] = []
    if query.by in ("zone", "plot"):
        places = [InZone(name=name) for name in names]
    elif query.by == "quadrant":
        places = [Part.model_validate({"side": name}) for name in names]
    else:
        offered = (place for one in query.among for r in one.regions for place in r.places)
        places = [p for p in offered if getattr(p, "side", getattr(p, "name", None)) in names]
    if not places:
        return None
    return alone.but(subject=query.subject.narrowed(Selection.within(*places)))


def last_place(history: Sequence[Answer]) -> tuple[Region, ...]:
    """The place last named, or given as an answer: what "it" and "there" mean."""
    for end in range(len(history), 0, -1):
        plan = history[end - 1].plan
        if plan and plan.action in ("compute", "describe", "clarify") and plan.queries:
            query = winner(history[:end]) or plan.queries[-1]
            return query.subject.regions or (query.part.regions if query.part else ())
    return ()


def standing(history: Sequence[Answer]) -> Plan:
    """The plan that holds the scale and settings given so far."""
    return next((answer.plan for answer in reversed(history) if answer.plan), Plan())


def last_plan(history: Sequence[Answer]) -> Plan | None:
    """The plan that a follow-up refers to. Small talk in between does not count."""
    plans = (answer.plan for answer in reversed(history))
    return next(
        (plan for plan in plans if plan is None or plan.action != "reply" or plan.awaiting), None
    )


def recall(history: Sequence[Answer], which: str) -> str:
    if not history:
        return "This is your first question."
    if which == "all":
        return "You asked:\n" + "\n".join(f"{n}. {a.question}" for n, a in enumerate(history, 1))
    answer = history[0 if which == "first" else -1]
    return f'Your {which} question was "{answer.question}" The answer was: {answer.text}'


def reaches_back(question: str) -> bool:
    """Whether it refers to a turn that may not be the last."""
    return bool(_REACHES_BACK.search(question))


def context(question: str, history: Sequence[Answer]) -> dict[int, tuple[Query, ...]]:
    """The queries of at most four answered questions by turn number, however long the conversation.

    They are the last; and, for a question that reaches back, the first, the last but one, and
    the one most like it.
    """
    answered = {
        number: answer.plan.queries
        for number, answer in enumerate(history, 1)
        if answer.findings and answer.plan
    }
    numbers = list(answered)
    chosen = numbers[-1:]
    if numbers and reaches_back(question):
        from rapidfuzz import fuzz

        alike = max(
            numbers, key=lambda n: (fuzz.token_set_ratio(question, history[n - 1].understood_as), n)
        )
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
