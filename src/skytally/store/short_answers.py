"""An answer with each long list of ids replaced by its length, and each long table compressed.

A later turn needs only an earlier one's words and plan. Ids, which grow with the number of boxes,
are read from the whole answer when its picture, export or JSON is asked for. Tables stay at hand,
since the web app looks through all of them for charts.
"""

from __future__ import annotations

import base64
import json
import zlib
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

    def short(items: Any, _: _Place) -> Any:
        if len(items) <= LONGEST_KEPT:
            return items
        if isinstance(items[0], int):
            return len(items)
        packed = base64.b64encode(zlib.compress(json.dumps(items).encode())).decode()
        return {"rows": len(items), "packed": packed}

    return json.dumps(_with_each_list(answer, short).to_dict())


def restored(short: str, whole: Callable[[], Answer]) -> Answer:
    """It equals the whole answer, which is fetched each time that a long list of ids is used."""

    def lazy(items: Any, place: _Place) -> Any:
        if isinstance(items, dict):
            return LazyTuple(items["rows"], lambda: _unpacked(items["packed"]))
        return LazyTuple(items, lambda: place(whole())) if isinstance(items, int) else items

    return _with_each_list(Answer.from_dict(json.loads(short)), lazy)


def _unpacked(packed: str) -> tuple[Any, ...]:
    return tuple(json.loads(zlib.decompress(base64.b64decode(packed))))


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
