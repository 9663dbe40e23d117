"""Areas drawn on the map. Each becomes a zone, and "this area" is the newest."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

import shapely

from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.web.state import DrawnArea, VisitorState

_THIS_AREA = re.compile(
    r"\b(?:(?:this|my|the (?:drawn|selected|marked)) (?:area|polygon|shape|selection)"
    r"|the (?:area|polygon|shape) (?:that )?I (?:just )?(?:drew|selected|marked))\b",
    re.IGNORECASE,
)
_MOST_AREAS = 100
_MOST_CORNERS = 1_000


def as_zone(area: DrawnArea) -> Zone:
    return Zone(area.name, shapely.make_valid(shapely.Polygon(area.corners), method="structure"))


def with_area(
    state: VisitorState, corners: Sequence[Sequence[float]], scene: Scene, taken: Collection[str]
) -> VisitorState:
    if not 3 <= len(corners) <= _MOST_CORNERS:
        raise InputError(f"An area needs 3 to {_MOST_CORNERS:,} corners. Draw it again.")
    if len(state.areas) >= _MOST_AREAS:
        raise InputError(f"There are {_MOST_AREAS} drawn areas already. Remove one first.")
    number = state.areas_named + 1
    while f"area {number}" in map(str.lower, taken):
        number += 1
    area = DrawnArea.model_validate({"name": f"Area {number}", "corners": corners})
    if not (as_zone(area).shape & scene.footprint).area:
        raise InputError("That shape covers none of the image. Draw it again.")
    return state.but(areas=(*state.areas, area), areas_named=number)


def naming_the_area(question: str, areas: Sequence[DrawnArea]) -> str:
    """The chat shows the question in this form, so it stays clear after more are drawn."""
    return _THIS_AREA.sub(areas[-1].name, question) if areas else question
