"""What a figure from two dates must say beside it: what is uncertain, and what was compared."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCERTAIN
from skytally.domain.plan import SIZES, InZone, Query, Selection
from skytally.measures.base.dates import EVENTS, change_of, without_health
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import figure, listed
from skytally.measures.catalogue import MEASURES

_AT_STAKE: dict[str, tuple[str, ...]] = {
    GONE: (GONE,),
    NEW: (NEW,),
    NEWLY_DEAD: (NEWLY_DEAD,),
    "gone or newly dead": (GONE, NEWLY_DEAD),
    "remaining": (GONE, NEW),
    "surviving": EVENTS,
    "changed": EVENTS,
    "unchanged": EVENTS,
}
"""The suspected events which, if they were confirmed, would alter a count with each status."""
_CONFIRM = "in the web app's Changes tab"
_WHOLE, _NAMED = 0.99, 3
_ANIMALS_MOVE = (
    "Animals move, so only the totals are compared: that cannot tell which came, went or were "
    "out of sight."
)
_LIGHT_AND_LEAN = (
    "A detector's crowns also differ with the light and the lean of each image, so a small change "
    "in size or cover may not be real."
)


def sentences(inventory: Inventory, queries: Sequence[Query]) -> Iterator[str]:
    if not (queries := [query for query in queries if query.compared]):
        return
    labels = [label for query in queries for label in inventory.labels(query.subject)]
    followed = [one for one in labels if change_of(inventory.layers[one]).by_individual]
    if followed:
        yield from _uncertain(inventory, queries, followed)
    yield from _ground(inventory, queries[0])
    for query in queries:
        dates = {one.date for one in query.selections()}
        both = MEASURES[query.measure].two_dates or {"before", "now"} <= dates
        if both and len(followed) < len(labels):
            yield _ANIMALS_MOVE
        if trees := [one for one in inventory.labels(query.subject) if one in followed]:
            yield from _of_the_trees(inventory, query, query.subject.but(labels=trees), both)


def _events(query: Query) -> set[str]:
    measure, selections = MEASURES[query.measure], list(query.selections())
    events = {event for one in selections for event in _AT_STAKE.get(one.status or "", ())}
    if measure.two_dates:
        return set(EVENTS)
    if {"before", "now"} <= {one.date for one in selections} and not measure.gives_sizes:
        events |= {GONE, NEW, *([NEWLY_DEAD] if any(one.health for one in selections) else [])}
    return events


def _uncertain(inventory: Inventory, queries: Sequence[Query], trees: list[str]) -> Iterator[str]:
    if any(one.status == UNCERTAIN for query in queries for one in query.selections()):
        yield f"Confirm or dismiss each uncertain change {_CONFIRM}."
        return
    if not (events := {event for query in queries for event in _events(query)}):
        return
    subject = queries[0].subject
    doubtful = Selection(
        labels=list(dict.fromkeys(trees)),
        regions=subject.regions,
        size=subject.size,
        attributes=subject.attributes,
        status=UNCERTAIN,
    )
    suspected = inventory.select(doubtful).column("suspected", "")
    counts = {event: int(np.sum(suspected == event)) for event in EVENTS if event in events}
    there, total = " there" * bool(subject.regions), sum(counts.values())
    if not total:
        yield f"No further {'change' if len(counts) > 1 else 'tree'}{there} is uncertain."
        return
    each = listed([f"{count:,} may be {event}" for event, count in counts.items() if count])
    if len(counts) == 1:
        each = f"{'it' if total == 1 else 'they'} may be {next(iter(counts))}"
    noun, verb, them = ("tree", "is", "it") if total == 1 else ("trees", "are", "them")
    yield (
        f"{total:,} more {noun}{there} {verb} uncertain, and not counted as changed: {each}. "
        f"Confirm {them} {_CONFIRM}."
    )


def _ground(inventory: Inventory, query: Query) -> Iterator[str]:
    def share(place: Selection) -> float:
        whole = inventory.regions.ground(place.regions).area
        return inventory.valid(place.but(date="now")).area / whole if whole else 0

    seen = share(Selection(regions=query.subject.regions))
    of = "that place" if query.subject.regions else "this image"
    part = f" ({figure(100 * seen, '%')} of {of})" if seen < _WHOLE else ""
    yield f"This compares the two images on the ground that both show{part}."
    if query.by == "zone" and seen < _WHOLE:
        names = inventory.regions.area_zones
        shares = {name: share(Selection.within(InZone(name=name))) for name in names}
        parts = [f"{figure(100 * s, '%')} of {name}" for name, s in shares.items() if s < _WHOLE]
        others = [f"parts of {len(parts) - _NAMED:,} more zones"] * (len(parts) > _NAMED)
        yield from [f"That is {listed(parts[:_NAMED] + others)}."] * bool(parts)


def _of_the_trees(
    inventory: Inventory, query: Query, trees: Selection, both: bool
) -> Iterator[str]:
    measure = MEASURES[query.measure]
    unassessed = any(without_health(change_of(inventory.layers[one])) for one in trees.labels)
    if unassessed and (measure.two_dates or trees.status in ("changed", "unchanged")):
        yield "Their health is not known on both dates, so how many died is unknown, not zero."
    if trees.date and not trees.status and (measure.tallies or measure.two_dates):
        plain = Selection(labels=trees.labels, regions=trees.regions)
        found = inventory.select(plain)
        dated = (inventory.select(plain.but(date=date)) for date in ("before", "now"))
        before, now = (one.ids for one in dated)
        if (before >= 0).any() or not np.isin(now, found.ids).all():
            yield (
                "A tree that was found on only one date counts on both unless it is confirmed as "
                f"gone or new, so these counts can differ from the plain count ({len(found):,})."
            )
    masked = any(inventory.layers[label].canopy for label in trees.labels)
    if masked and trees.date and (measure.by_canopy or measure.two_dates):
        yield "Compared cover is that of the crowns, and can differ from the canopy mask's."
    sized = measure.by_canopy or (measure.gives_sizes and query.attribute in SIZES) or trees.size
    if both and sized and inventory.detected(trees):
        yield _LIGHT_AND_LEAN
