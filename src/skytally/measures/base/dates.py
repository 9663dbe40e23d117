"""The boxes of one date, or with one status, out of a layer's change since the earlier image."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from skytally.domain.arrays import Floats, Mask
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, Change
from skytally.domain.classes import DEAD, plural
from skytally.domain.detections import Detections
from skytally.domain.layer import Layer
from skytally.domain.plan import ChangeStatus, Selection
from skytally.geometry.ruler import UnanswerableError

EVENTS = (GONE, NEW, NEWLY_DEAD)
OF_HEALTH = (NEWLY_DEAD, "gone or newly dead", "surviving")
"""The statuses that cannot be told without the health on both dates."""
NO_EARLIER_IMAGE = (
    "One image shows one moment. To ask what changed, give an earlier image of the same place "
    "with --before."
)


def change_of(layer: Layer) -> Change:
    if layer.change is None:
        raise UnanswerableError(NO_EARLIER_IMAGE)
    return layer.change


def without_health(change: Change) -> list[str]:
    """The dates on which none was assessed. A box lent by the other date says nothing of that."""
    own = {
        "earlier": change.before[change.before.ids < 0],
        "later": change.now[change.now.ids >= 0],
    }
    return [date for date, found in own.items() if len(found) and not found.assessed]


def boxes_of(layer: Layer, selection: Selection) -> Detections:
    """Those of the selection's date, or of either date if it names none."""
    change = change_of(layer)
    if selection.date in (None, "either"):
        _refuse_animals(layer)
        return change.objects
    found, date = (change.now, "later") if selection.date == "now" else (change.before, "earlier")
    if date in without_health(change):
        return replace(found, attributes={**found.attributes, "health": np.full(len(found), "")})
    return found


def with_status(found: Detections, status: ChangeStatus, layers: Iterable[Layer]) -> Mask:
    for layer in layers:
        _refuse_animals(layer)
        if status in OF_HEALTH and (dates := without_health(change_of(layer))):
            where = "either image" if len(dates) > 1 else f"the {dates[0]} image"
            raise UnanswerableError(
                f"The {plural(layer.label)} have no alive or dead label in {where}, so how many "
                'died is unknown, not zero. Ask how many are "gone" or "still standing".'
            )
    column = found.column("status", "")
    match status:
        case "changed":
            return np.isin(column, EVENTS)
        case "gone or newly dead":
            return np.isin(column, (GONE, NEWLY_DEAD))
        case "remaining":
            return ~np.isin(column, (GONE, NEW))
        case "surviving":
            return np.asarray(~np.isin(column, EVENTS) & (found.health != DEAD))
    return np.asarray(column == status)


def standing_places(found: Detections, layers: Iterable[Layer]) -> Floats:
    """Each tree's later box, if it has one.

    A crown beside a boundary has its centre on one side in one image and on the other in the
    next. Placed by both boxes, it would be a loss to one zone and a gain to its neighbour.
    """
    places = found.boxes.copy()
    for change in (layer.change for layer in layers if layer.change and layer.change.by_individual):
        earlier = change.before.ids[change.before.column("status", "") != GONE]
        later = change.now.boxes[change.now.column("status", "") != NEW]
        _, rows, pairs = np.intersect1d(found.ids, earlier, return_indices=True)
        places[rows] = later[pairs]
    return places


def _refuse_animals(layer: Layer) -> None:
    if not change_of(layer).by_individual:
        things = plural(layer.label)
        raise UnanswerableError(
            f"Animals move, so the {things} cannot be followed one by one. Ask "
            f'"How has the number of {things} changed?"'
        )
