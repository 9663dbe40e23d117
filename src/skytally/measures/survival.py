"""The planting places: how dense they are, those with no live tree, and the share with one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from skytally.domain.answer import Finding
from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.domain.planting import ROW
from skytally.geometry.ruler import SQUARE_METRES, UnanswerableError
from skytally.measures import rows, share
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.planted import NO_ROWS
from skytally.measures.base.wording import ROWS_IN_TEXT, bulleted, figure, per_area
from skytally.measures.rows import only_part

_LIVE_SHARE = (
    "With no rows to show how many were planted, survival is the live share of the standing trees."
)


def _planted(inventory: Inventory, subject: Selection) -> tuple[Detections, Detections, Finding]:
    """Its trees that are in rows, its empty places, and its other trees."""
    found = inventory.select(subject)
    placed = inventory.in_rows(subject).places_of(found).row > 0
    loose = Finding("in no row", int((~placed).sum()))
    return found[placed], inventory.empty_places(subject), loose


def _empty_places(inventory: Inventory, query: Query) -> list[Finding]:
    if not inventory.planted(query.subject):
        raise UnanswerableError(
            f"{NO_ROWS} To find how many are missing, say how many there should be, or give an "
            "earlier image with --before."
        )
    trees, empty, loose = _planted(inventory, query.subject)
    return [
        Finding("empty places", len(empty), ids=ids_of(empty)),
        Finding("planted", len(trees) + len(empty)),
        Finding("rows", len(np.unique(empty.column(ROW)))),
        loose,
    ]


def _planting_places(inventory: Inventory, query: Query) -> list[Finding]:
    empty, planted, *rest = _empty_places(inventory, query)
    trees = _planted(inventory, query.subject)[0]
    return [replace(planted, ids=ids_of(trees) + empty.ids), replace(empty, ids=()), *rest]


def _only_part(outcome: Outcome) -> str:
    planted, empty = (int(outcome.named(name).value or 0) for name in ("planted", "empty places"))
    return only_part(outcome, planted - empty)


def _empty_sentence(outcome: Outcome) -> str:
    empty, planted, lines = (
        int(outcome.named(name).value or 0) for name in ("empty places", "planted", "rows")
    )
    among = f"among {outcome.describer.the(outcome.query.subject)}"
    if not planted:
        return f"There are no rows {among}, so there are no empty places."
    if not empty:
        return f"No empty places {among}: each of the {planted:,} planting places has a tree."
    return (
        f"{empty:,} empty place{'s' * (empty > 1)} {among}: {figure(100 * empty / planted, '%')} "
        f"of the {planted:,} planting places, in {lines:,} row{'s' * (lines > 1)}."
    )


def _replanting(inventory: Inventory, query: Query) -> list[Finding]:
    empty, planted, *_ = _empty_places(inventory, query)
    trees = _planted(inventory, query.subject)[0]
    dead = trees[trees.health == DEAD]
    return [
        Finding("to replant", len(empty.ids) + len(dead), ids=empty.ids + ids_of(dead)),
        replace(empty, ids=()),
        Finding("dead", len(dead)),
        Finding("health unknown", int((trees.health != ALIVE).sum()) - len(dead)),
        planted,
    ]


def _replanting_sentence(outcome: Outcome) -> str:
    empty, dead, unknown, planted = (
        int(outcome.named(name).value or 0)
        for name in ("empty places", "dead", "health unknown", "planted")
    )
    text = (
        f"{_only_part(outcome)}{empty + dead:,} to replant among "
        f"{outcome.describer.the(outcome.query.subject)}: "
        f"of {planted:,} planting places, {empty:,} {'is' if empty == 1 else 'are'} empty"
    )
    if unknown and unknown == planted - empty:
        return f"{text}. The standing trees' health is not known, so no dead one is counted."
    text += f" and {dead:,} {'has' if dead == 1 else 'have'} a dead tree."
    return text + f" Trees of unknown health are taken as live ({unknown:,})." * bool(unknown)


def _density(inventory: Inventory, query: Query) -> list[Finding]:
    """From the grid, since the ground round a block was never planted."""
    unit = query.unit or "ha"
    if unit not in SQUARE_METRES:
        raise UnanswerableError("Ask for a planting density per hectare or per acre.")
    spacing, _, blocks, *_ = rows.ROW_SPACING.compute(inventory, query.but(unit="m"))
    table = tuple(
        {
            "block": block["block"],
            "trees": block["trees"],
            "planting density": query.per
            * SQUARE_METRES[unit]
            / (float(block["row spacing (m)"] or 0) * float(block["tree spacing (m)"] or 0)),
        }
        for block in blocks.table
    )
    largest = max(table, key=lambda block: block["trees"] or 0, default={})
    rate = per_area(unit, query.per)
    head = Finding("planting density", largest.get("planting density"), rate, ids=spacing.ids)
    return [head, replace(blocks, table=table)]


def _density_sentence(outcome: Outcome) -> str:
    table, unit = outcome.named(rows.BLOCKS).table, outcome.head.unit
    if not table:
        return NO_ROWS
    text = f"{outcome.stated()} It follows from the spacing between and along the rows"
    if len(table) == 1:
        return f"{text}."
    lines = [f"Block {one['block']}: {figure(one['planting density'], unit)}" for one in table]
    which = f"in the block with the most trees, of {len(table):,}"
    return f"{text}, {which}:{bulleted(lines[:ROWS_IN_TEXT], len(lines))}"


def _as_share(query: Query) -> Query:
    return query.but(measure=share.SHARE.name, part=Selection(health=ALIVE))


def _survival(inventory: Inventory, query: Query) -> list[Finding]:
    if inventory.planted(query.subject):
        trees, empty, loose = _planted(inventory, query.subject)
        if planted := len(trees) + len(empty):
            live = trees[trees.health != DEAD]
            return [
                Finding("survival", 100 * len(live) / planted, "%", ids=ids_of(live)),
                Finding("live", len(live)),
                Finding("planted", planted),
                Finding("empty places", len(empty)),
                Finding("dead", len(trees) - len(live)),
                Finding("health unknown", int((live.health != ALIVE).sum())),
                loose,
            ]
        if not inventory.select(query.subject).assessed:  # the other places of a table still count
            return [Finding("survival", None, "%")]
    if query.grouped and len(inventory.select(query.subject)):
        inventory.caveats.append(_LIVE_SHARE)
    return share.SHARE.compute(inventory, _as_share(query))


def _survival_sentence(outcome: Outcome) -> str:
    things = outcome.describer.the(outcome.query.subject)
    if outcome.head.name != "survival":
        live_share = outcome._replace(measure=share.SHARE, query=_as_share(outcome.query))
        return f"{share.SHARE.sentence(live_share)} {_LIVE_SHARE}"
    if outcome.head.value is None:
        return f"There are no rows among {things}, and their health is not known."
    live, dead, unknown, empty = (
        int(outcome.named(name).value or 0)
        for name in ("live", "dead", "health unknown", "empty places")
    )
    unassessed = unknown == live and not dead
    text = (
        f"{_only_part(outcome)}{outcome.stated()[:-1]}: "
        f"{live:,} {'standing' if unassessed else 'live'} trees in "
        f"{outcome.say('planted')} planting places, of which {empty:,} "
        f"{'is' if empty == 1 else 'are'} empty"
    )
    if unassessed:
        return f"{text}. Their health is not known, so this is standing over planted."
    text += f" and {dead:,} {'has' if dead == 1 else 'have'} a dead tree."
    return text + f" Trees of unknown health are taken as live ({unknown:,})." * bool(unknown)


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    if not (planted := inventory.planted(query.subject)):
        return
    yield "Places beyond a row's first and last tree are not counted, nor is a wholly missing row."
    if inventory.detected(query.subject):
        yield "A tree that the detector missed leaves an empty place, so look before replanting."
    if roads := sum(block.on_roads for block in planted.planting.blocks):
        yield f"Places on what looks like a road across the rows are not counted ({roads:,})."
    if loose := _planted(inventory, query.subject)[2].value:
        yield f"Trees that stand in no row are left out ({loose:,})."
    if query.by == "class" or not planted.species <= set(inventory.labels(query.subject)):
        yield "An empty place is taken to be of the species of the tree before it in its row."


def _survival_caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    yield from _caveats(inventory, query)
    if query.grouped and inventory.planted(query.subject):  # a table has no sentence to say it in
        trees = _planted(inventory, query.subject)[0]
        if unknown := int((~trees.knows("health")).sum()):
            yield f"Standing trees of unknown health are taken as live ({unknown:,})."


EMPTY_PLACES = Measure(
    name="empty_places",
    meaning="how many planting places between a row's first and last tree have no tree",
    topic="rows",
    compute=_empty_places,
    phrase=lambda words, query: f"the number of empty places among {words.the(query.subject)}",
    sentence=lambda outcome: _only_part(outcome) + _empty_sentence(outcome),
    caveats=_caveats,
    needs_rows=True,
    of_crowns=True,
)

PLANTING_PLACES = replace(
    EMPTY_PLACES,
    name="planting_places",
    meaning="how many were planted: the trees in rows and the empty places between them",
    compute=_planting_places,
    phrase=lambda words, query: f"the number of planting places of {words.things(query.subject)}",
    sentence=lambda outcome: (
        f"{_only_part(outcome)}{outcome.stated()} Empty: {outcome.say('empty places')}."
    ),
)

REPLANTING = replace(
    EMPTY_PLACES,
    name="replanting",
    meaning="how many planting places are empty or have a dead tree",
    compute=_replanting,
    phrase=lambda words, query: (
        f"the number of places that are empty or have a dead tree among {words.the(query.subject)}"
    ),
    sentence=_replanting_sentence,
    caveats=_survival_caveats,
    needs_health=True,
)

PLANTING_DENSITY = Measure(
    name="planting_density",
    meaning="planting places per unit of area, from the spacing between and along the rows",
    topic="rows",
    compute=_density,
    phrase=lambda words, query: f"the planting density of {words.things(query.subject)}",
    sentence=_density_sentence,
    units="per area",
    needs_scale=True,
    needs_rows=True,
    of_crowns=True,
)

SURVIVAL = Measure(
    name="survival",
    meaning="live trees as a percent of the planting places; without rows, the live share",
    topic="rows",
    compute=_survival,
    phrase=lambda words, query: f"the survival of {words.things(query.subject)}",
    sentence=_survival_sentence,
    caveats=_survival_caveats,
    gives="percent",
    needs_health=True,
    needs_rows=True,
    of_crowns=True,
)
