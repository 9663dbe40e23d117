"""What percent of some boxes, or of their crown area, meet further conditions."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.classes import ALIVE, DEAD, UNSURE
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.measures.base.findings import Z_95, ids_of
from skytally.measures.base.inventory import Inventory, columns_named
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import Describer, figure

_MOST_UNSURE, _MOST_UNASSESSED = 0.3, 0.1


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% interval of a proportion, from 0 to 1."""
    middle = hits + Z_95**2 / 2
    spread = Z_95 * math.sqrt(hits * (total - hits) / total + Z_95**2 / 4)
    low, high = ((middle + sign * spread) / (total + Z_95**2) for sign in (-1, 1))
    return (low if hits else 0.0), (high if hits < total else 1.0)


def _part_and_whole(
    inventory: Inventory, query: Query
) -> tuple[Detections, Detections, list[Finding]]:
    """And, where too many crowns' health is unsure or unknown for a share, how many."""
    part, whole = query.part or Selection(), query.subject.settled()
    base, hits = inventory.select(whole), inventory.select(whole.narrowed(part))
    if part.score and not whole.score:
        # A named score may reach below the default threshold, and the whole must include the part.
        base = Detections.joined([base, hits[~np.isin(hits.ids, base.ids)]])
    unknown = _unassessed(inventory, base) if part.health else []
    for attribute in columns_named(part):
        base = base[inventory.known(base, attribute)]
    if part.score:
        base = base[base.knows("score")]
    unsure = base[(base.health == UNSURE) & (part.health in (ALIVE, DEAD))]
    too_many = len(unsure) > _MOST_UNSURE * len(base)
    doubt = [Finding("unsure", len(unsure), ids=ids_of(unsure))] if too_many else unknown
    base = base[~np.isin(base.ids, unsure.ids)] if len(unsure) else base
    return hits[np.isin(hits.ids, base.ids)], base, doubt


def _unassessed(inventory: Inventory, base: Detections) -> list[Finding]:
    """Those that have a health stand for the rest only if somebody surveyed both kinds.

    People mark the dead ones and pass over the living, in the editor and in files.
    """
    known, rest = base[base.health != ""], base[base.health == ""]
    surveyed = len(set(known.health.tolist())) > 1 and all(
        (layer.raw or layer).detections.assessed
        for layer in map(inventory.layers.__getitem__, set(known.labels.tolist()))
    )
    too_many = len(rest) > _MOST_UNASSESSED * len(base) and not surveyed
    return [Finding("unassessed", len(rest), ids=ids_of(rest))] if too_many else []


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    hits, base, doubt = _part_and_whole(inventory, query)
    basis = [Finding("count", len(hits)), Finding("out of", len(base))]
    if doubt or not len(base):
        return [Finding("share", None, "%", ids=doubt[0].ids if doubt else ()), *basis, *doubt]
    low, high = wilson(len(hits), len(base))
    percent = 100 * len(hits) / len(base)
    return [Finding("share", percent, "%", (100 * low, 100 * high), ids_of(hits)), *basis]


def _part(words: Describer, query: Query) -> str:
    """Without a class that the whole has already."""
    part = query.part or Selection()
    repeated = part.labels == query.subject.labels and words.predicate(part.but(labels=()))
    return repeated or words.predicate(part)


def _phrase(words: Describer, query: Query) -> str:
    return f"the share of {words.things(query.subject)} that are {_part(words, query)}"


def _sentence(outcome: Outcome) -> str:
    if outcome.head.interval is None:
        return _nothing_to_share(outcome)
    low, high = (figure(end, "%") for end in outcome.head.interval)
    part = _part(outcome.describer, outcome.query)
    return (
        f"{outcome.say('share')} of {outcome.describer.the(outcome.query.subject)} are {part}: "
        f"{outcome.say('count')} of {outcome.say('out of')} (95% interval {low} to {high})."
    )


def _nothing_to_share(outcome: Outcome) -> str:
    if outcome.named("unassessed").value:
        return (
            f"The health of {outcome.say('unassessed')} of "
            f"{outcome.describer.the(outcome.query.subject)} is not known, so no share is given. "
            "Mark each one alive or dead, or do that in one area and ask about it."
        )
    if outcome.named("unsure").value:
        return (
            f"The model cannot tell whether many of {outcome.describer.the(outcome.query.subject)} "
            "are alive or dead, so no share is given. For a quick check, mark a dozen of the "
            "unsure ones under Correct boxes in the web app, and choose Apply to all."
        )
    things = outcome.describer.counted(outcome.query.subject, 0)
    return f"There are {things}, so there is no share to give."


def _of_canopy(inventory: Inventory, query: Query) -> list[Finding]:
    hits, base, doubt = _part_and_whole(inventory, query)
    part, whole = (float(inventory.measured(found, "area")[1].sum()) for found in (hits, base))
    unit = inventory.ruler.area_unit
    share = 100 * part / whole if whole and not doubt else None
    return [
        Finding("canopy share", share, "%", ids=ids_of(hits)),
        Finding("crown area", part, unit),
        Finding("out of", whole, unit),
        *doubt,
    ]


def _canopy(words: Describer, query: Query, verb: str) -> str:
    part = _part(words, query)
    return (
        f"of the summed crown area of {words.things(query.subject)} {verb} to those that are {part}"
    )


def _canopy_sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return _nothing_to_share(outcome)
    return (
        f"{outcome.say('canopy share')} {_canopy(outcome.describer, outcome.query, 'belongs')}: "
        f"{outcome.say('crown area')} of {outcome.say('out of')}."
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

CANOPY_SHARE = Measure(
    name="canopy_share",
    meaning="the percent of the subject's summed crown area that those which meet part have",
    compute=_of_canopy,
    phrase=lambda words, query: f"the share {_canopy(words, query, 'that belongs')}",
    sentence=_canopy_sentence,
    gives="percent",
    parameters=("part",),
    local=True,
    of_crowns=True,
)
