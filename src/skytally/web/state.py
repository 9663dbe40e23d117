"""What is kept of a visitor between visits: ``desk.json``, in the visitor's own folder.

A field may be added with a default. Any other change raises ``FORMAT`` and converts older files.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Literal

import shapely
from pydantic import Field

from skytally.domain.corrections import Corners
from skytally.domain.plan import Frozen
from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError, SkytallyError
from skytally.formats.files import replacing

FORMAT = 1
FileRole = Literal["image", "detections", "zones"]
ROLES: tuple[FileRole, ...] = ("image", "detections", "zones")
_MOST_AREAS = 100
_MOST_CORNERS = 1_000


class InputFile(Frozen):
    """Never a free path, so that a file which is no longer served cannot be reached."""

    kind: Literal["upload", "sample", "served"]
    name: str
    batch: str | None = None
    """For an upload: the folder that holds it and its sidecar files."""


class DrawnArea(Frozen):
    name: str
    corners: tuple[tuple[float, float], ...]
    """In pixels."""


class Draft(Frozen):
    """What the next teaching will take."""

    classes: tuple[str, ...] = ()
    frame: Corners | None = None
    """The area being marked. It is not a checked area until the visitor says that it is done."""
    alone: bool = False
    """Without the marks from earlier images."""


class VisitorState(Frozen):
    format: int = FORMAT
    image: InputFile | None = None
    detections: InputFile | None = None
    zones: InputFile | None = None
    gsd: float | None = Field(default=None, gt=0)
    settings: dict[str, str | float | bool] = Field(default_factory=dict)
    """Those that the visitor chose, by their names in ``Settings``."""
    areas: tuple[DrawnArea, ...] = ()
    areas_named: int = 0
    """A name is never used twice, or a follow-up about a removed area would mean another."""
    here: str | None = None
    """The name of the zone or drawn area that is chosen."""
    conversation: str | None = None
    offer_seen: str | None = None
    """The served files that this visitor has been shown already."""
    taught: tuple[str, ...] = ()
    """The classes for which this image uses the visitor's own models."""
    draft: Draft = Draft()

    @property
    def sources(self) -> dict[FileRole, InputFile]:
        return {role: source for role in ROLES if (source := getattr(self, role))}

    @property
    def batches(self) -> set[str]:
        return {source.batch for source in self.sources.values() if source.batch}


def read_versioned(path: Path, newest: int, what_was_done: str) -> Any:
    """A JSON record, unless its format is a later release's."""
    stored = json.loads(path.read_bytes())
    if stored["format"] > newest:
        raise SkytallyError(
            f"{what_was_done} by a newer Skytally, and was left as it is. "
            "Upgrade, or set SKYTALLY_HOME to another folder."
        )
    return stored


def read_state(path: Path) -> VisitorState:
    try:
        stored = read_versioned(path, FORMAT, "Your work here was saved")
        if "here" not in stored and stored.get("areas"):  # when it was always the newest
            stored["here"] = stored["areas"][-1]["name"]
        return VisitorState(
            **{key: stored[key] for key in VisitorState.model_fields if key in stored}
        )
    except FileNotFoundError:
        return VisitorState()
    except (ValueError, KeyError, TypeError):
        path.replace(path.with_suffix(".damaged"))
        raise SkytallyError(
            "The record of your last visit was damaged, and has been set aside. "
            "Reload the page and open the image again; stored detections are kept."
        ) from None


def write_state(path: Path, state: VisitorState) -> None:
    with replacing(path) as scratch:
        scratch.write_text(state.model_dump_json(indent=1), encoding="utf-8")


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
    return state.but(areas=(*state.areas, area), areas_named=number, here=area.name)
