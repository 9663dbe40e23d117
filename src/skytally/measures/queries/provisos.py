"""Sentences without which a figure would mislead. They go in the answer, not among its caveats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from skytally.domain.classes import TREE, UNSURE
from skytally.domain.plan import Query, Selection
from skytally.geometry.regions import by_overlap
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import figure
from skytally.measures.catalogue import MEASURES
from skytally.measures.cover import covered_fraction
from skytally.measures.queries import change_notes, height_notes, zone_notes
from skytally.measures.queries.caveats import uses_health

_CLOSED, _UNDIVIDED = 0.6, 0.25
"""From this cover, and with this share of it in no counted crown, trees are surely missed."""


def provisos(inventory: Inventory, queries: Sequence[Query]) -> str:
    said = list(change_notes.sentences(inventory, queries))
    said += [layer.proviso for layer in inventory.layers.values()]
    for query in queries:
        said += height_notes.sentences(inventory, query)
        said += zone_notes.sentences(inventory.regions, query)
        if TREE in inventory.layers and TREE in inventory.labels(query.subject):
            trees = Selection(labels=(TREE,), regions=query.subject.regions)
            said += [*_unsure(inventory, query, trees), *_undivided(inventory, query, trees)]
    return " ".join(filter(None, dict.fromkeys(said)))


def _unsure(inventory: Inventory, query: Query, trees: Selection) -> Iterator[str]:
    if not uses_health(query) or any(one.health == UNSURE for one in query.selections()):
        return
    if query.compared:
        trees = trees.but(date="now" if query.part else query.subject.date or "now")
    if unsure := int((inventory.select(trees).health == UNSURE).sum()):
        which = "tree is" if unsure == 1 else "trees are"
        there = " there" if trees.regions else ""
        yield f"Unsure{there}: {unsure:,} {which} counted as neither alive nor dead."


def _undivided(inventory: Inventory, query: Query, trees: Selection) -> Iterator[str]:
    measure, canopy = MEASURES[query.measure], inventory.layers[TREE].canopy
    if canopy is None or by_overlap(trees.regions) or not (measure.tallies or measure.by_canopy):
        return
    ground = inventory.regions.ground(trees.regions)
    if not ground.area or (cover := canopy.fraction(ground)) < _CLOSED:
        return
    rest = 1 - covered_fraction(inventory.select(trees.but(regions=())), ground) / cover
    if rest >= _UNDIVIDED:
        yield (
            f"The canopy is closed, and {figure(round(100 * rest), '%')} of it could not be "
            "divided into crowns, so the count of trees is a lower bound."
        )
