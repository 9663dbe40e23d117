"""An answer with each long list of ids or rows replaced by its length.

A later turn needs only an earlier one's words and plan. The lists, which grow with the number of
boxes, are read from the whole answer when its picture, export or JSON is asked for.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from skytally.domain.answer import Answer
from skytally.domain.lazy_tuple import LazyTuple

LONGEST_KEPT = 500
_Place = Callable[[Answer], tuple[Any, ...]]
"""Finds one of an answer's lists."""


def shortened(answer: Answer) -> str:
    """As JSON."""

    def length(items: Any, _: _Place) -> Any:
        return len(items) if len(items) > LONGEST_KEPT else items

    return json.dumps(_with_each_list(answer, length).to_dict())


def restored(short: str, whole: Callable[[], Answer]) -> Answer:
    """It equals the whole answer, which is fetched each time that a long list's items are used."""

    def lazy(items: Any, place: _Place) -> Any:
        return LazyTuple(items, lambda: place(whole())) if isinstance(items, int) else items

    return _with_each_list(Answer.from_dict(json.loads(short)), lazy)


def _with_each_list(answer: Answer, change: Callable[[Any, _Place], Any]) -> Answer:
    def changed(part: Callable[[Answer], Any], *names: str) -> Any:
        def one(name: str) -> Any:
            return change(getattr(part(answer), name), lambda whole: getattr(part(whole), name))

        return replace(part(answer), **{name: one(name) for name in names})

    def finding(number: int) -> Any:
        return changed(lambda one: one.findings[number], "ids", "table")

    return replace(
        answer,
        findings=tuple(map(finding, range(len(answer.findings)))),
        highlight=changed(lambda one: one.highlight, "ids", "references"),
    )
