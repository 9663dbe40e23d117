"""What percent of some boxes meet further conditions, with its interval."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.classes import DEAD
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.measures.base.findings import Z_95, ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import Describer, figure


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% interval of a proportion, from 0 to 1."""
    middle = hits + Z_95**2 / 2
    spread = Z_95 * math.sqrt(hits * (total - hits) / total + Z_95**2 / 4)
    low, high = ((middle + sign * spread) / (total + Z_95**2) for sign in (-1, 1))
    return (low if hits else 0.0), (high if hits < total else 1.0)


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    part, whole = query.part or Selection(), query.subject
    base, hits = inventory.select(whole), inventory.select(whole.narrowed(part))
    if part.score and not whole.score:
        # A named score may reach below the default threshold, and the whole must include the part.
        base = Detections.joined([base, hits[~np.isin(hits.ids, base.ids)]])
    for attribute, _ in part.attribute_conditions():
        base = base[inventory.known(base, attribute)]
    if part.score:
        base = base[base.knows("score")]
    hits = hits[np.isin(hits.ids, base.ids)]
    basis = [Finding("count", len(hits)), Finding("out of", len(base))]
    if not len(base):
        return [Finding("share", None, "%"), *basis]
    low, high = wilson(len(hits), len(base))
    percent = 100 * len(hits) / len(base)
    return [Finding("share", percent, "%", (100 * low, 100 * high), ids_of(hits)), *basis]


def _phrase(words: Describer, query: Query) -> str:
    part = words.predicate(query.part or Selection())
    return f"the share of {words.things(query.subject)} that are {part}"


def _sentence(outcome: Outcome) -> str:
    if outcome.head.interval is None:
        return f"There are no {outcome.things}, so there is no share to give."
    low, high = (figure(end, "%") for end in outcome.head.interval)
    part = outcome.describer.predicate(outcome.query.part or Selection())
    return (
        f"{outcome.say('share')} of the {outcome.things} are {part}: {outcome.say('count')} of "
        f"{outcome.say('out of')} (95% interval {low} to {high})."
    )


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    if query.part and query.part.health == DEAD:
        yield "This is the share standing dead in one image, not a yearly mortality rate."


SHARE = Measure(
    name="share",
    meaning="the percent of the subject that also meets part, with a 95% interval",
    compute=_compute,
    phrase=_phrase,
    sentence=_sentence,
    caveats=_caveats,
    gives="percent",
    parameters=("part",),
    local=True,
)
