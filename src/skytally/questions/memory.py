"""The memory agent: what a turn takes from earlier answers, and what a model is told of them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from skytally.domain.answer import Answer
from skytally.domain.plan import Plan, Query, Region

_LONGEST_LINE = 240
_REACHES_BACK = re.compile(
    r"\b(first|second|earlier|previous|original|initial|last) (question|query|request|one)\b"
    r"|\b(asked|said|did|mentioned|had|as|from) (earlier|before|at the (start|beginning))\b"
    r"|\b(go|going|come|get) back to\b",
    re.IGNORECASE,
)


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
