"""What a model is told of the conversation, and whether a plan has been answered before."""

from __future__ import annotations

import re
from collections.abc import Sequence

from skytally.domain.answer import Answer
from skytally.domain.plan import Plan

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
