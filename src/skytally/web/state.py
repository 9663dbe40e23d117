"""The one record of a visitor, from which the page is drawn: ``desk.json`` in their own folder.

Any change of its shape raises ``FORMAT``: an older release would take a new field for damage.
"""

from __future__ import annotations

import json
import secrets
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Literal, get_args

import shapely
from pydantic import Field

from skytally.domain.corrections import Corners
from skytally.domain.plan import Frozen
from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError, SkytallyError
from skytally.formats.files import replacing
from skytally.report.details import Units

FORMAT = 3
FileRole = Literal[
    "image", "detections", "zones", "before", "before_detections", "plots", "heights", "terrain"
]
ROLES: tuple[FileRole, ...] = get_args(FileRole)
IMAGE_ROLES: tuple[FileRole, ...] = ("image", "before")
HEIGHT_ROLES: tuple[FileRole, ...] = ("heights", "terrain")
_MOST_IMAGES = 100
_MOST_AREAS = 100
_MOST_CORNERS = 1_000


class InputFile(Frozen):
    """Never a free path, so that a file which is no longer served cannot be reached."""

    kind: Literal["upload", "sample", "served"]
    name: str
    batch: str | None = None
    """For an upload: the folder that holds it and its sidecar files."""
    layers: tuple[str, ...] = ()
    """For boxes in several layers: those to choose from."""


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


class ReportHeading(Frozen):
    """What was last typed for one image's report. The author and the units are the visitor's."""

    title: str = ""
    client: str = ""
    date: str = ""


class ImageRecord(Frozen):
    """An image that the visitor has opened, with all that goes with it."""

    id: str = Field(default_factory=lambda: secrets.token_hex(6), pattern="^[0-9a-f]+$")
    image: InputFile
    detections: InputFile | None = None
    zones: InputFile | None = None
    before: InputFile | None = None
    """An earlier image of the same ground."""
    before_detections: InputFile | None = None
    plots: InputFile | None = None
    heights: InputFile | None = None
    terrain: InputFile | None = None
    heights_lack: str = ""
    """Why the height model is not in use yet: it waits for its terrain model or its unit."""
    unchosen: InputFile | None = None
    """Boxes that wait for one of their layers to be chosen."""
    gsd: float | None = Field(default=None, gt=0)
    reading: dict[str, str] = Field(default_factory=dict)
    """How its files are read, by the names of ``Settings``: bands, layers, a field, a unit."""
    areas: tuple[DrawnArea, ...] = ()
    areas_named: int = 0
    """A name is never used twice, or a follow-up about a removed area would mean another."""
    here: str | None = None
    """The name of the zone or drawn area that is chosen."""
    conversation: str | None = None
    earlier: tuple[str, ...] = ()
    """Its other conversations."""
    shown_turn: int | None = None
    """The answer that was chosen for the map and the downloads. None follows the latest."""
    detected_with: dict[str, str] = Field(default_factory=dict)
    """By "conversation/turn": a digest of the models and settings that the visitor had chosen.

    An answer has only what they came to, which cannot be compared without loading the models.
    """
    taught: tuple[str, ...] = ()
    """The classes for which this image uses the visitor's own models."""
    draft: Draft = Draft()
    heading: ReportHeading = ReportHeading()
    served_as: tuple[str, ...] = ()
    """For a served image: the hash of all the served files, and then that of its pixels."""
    scale_in_chat: bool = False
    """From format 1, where a scale or setting in the conversation overrode the record's."""

    @property
    def sources(self) -> dict[FileRole, InputFile]:
        return {role: source for role in ROLES if (source := getattr(self, role))}

    @property
    def conversations(self) -> tuple[str, ...]:
        return (*filter(None, [self.conversation]), *self.earlier)

    def on_conversation(self, conversation: str | None) -> ImageRecord:
        others = [one for one in self.conversations if one != conversation]
        return self.but(conversation=conversation, earlier=others, shown_turn=None)


class VisitorState(Frozen):
    format: int = FORMAT
    images: tuple[ImageRecord, ...] = ()
    """The newest first."""
    current: str | None = None
    settings: dict[str, str | float | bool] = Field(default_factory=dict)
    """Those that the visitor chose, by their names in ``Settings``."""
    units: Units = "metric"
    """Of the stand table and the report."""
    author: str = ""
    """Of their reports."""
    offer_seen: str | None = None
    """The served files that this visitor has been shown already."""
    done: tuple[str, ...] = ()
    """The latest actions, so that one which is sent again after a restart is not done twice."""

    @property
    def record(self) -> ImageRecord | None:
        return next((one for one in self.images if one.id == self.current), None)

    @property
    def batches(self) -> set[str]:
        files = (file for one in self.images for file in (*one.sources.values(), one.unchosen))
        return {file.batch for file in files if file and file.batch}

    def find(self, record_id: str) -> ImageRecord:
        if (found := next((one for one in self.images if one.id == record_id), None)) is None:
            raise InputError("That image has been deleted from your list.")
        return found

    def showing(self, record: ImageRecord) -> VisitorState:
        """With that image as the current one, in place of its earlier self if it has one."""
        images = [record if one.id == record.id else one for one in self.images]
        if record not in images and len(images) >= _MOST_IMAGES:
            raise InputError(f"You have {_MOST_IMAGES} images. Delete one in the Image tab first.")
        return self.but(images=images if record in images else [record, *images], current=record.id)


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
        if stored["format"] == 1:
            return _from_format_1(stored)
        return VisitorState(**stored | {"format": FORMAT})  # format 2 only lacks some fields
    except FileNotFoundError:
        return VisitorState()
    except (ValueError, KeyError, TypeError):
        path.replace(path.with_suffix(".damaged"))
        # Or they would be taken for abandoned ones, and deleted.
        if (uploads := path.with_name("uploads")).is_dir():
            uploads.rename(uploads.with_name(f"uploads-{secrets.token_hex(4)}"))
        raise SkytallyError(
            "The record of your last visit was damaged, and has been set aside with its uploads. "
            "Open the image again; stored detections and corrections are kept."
        ) from None


def _from_format_1(stored: dict[str, Any]) -> VisitorState:
    """It had one image, whose fields stood beside the visitor's."""
    state = VisitorState(settings=stored.get("settings", {}), offer_seen=stored.get("offer_seen"))
    if stored.get("image") is None:
        return state
    own = {key: stored[key] for key in ImageRecord.model_fields if key in stored}
    if "here" not in own and own.get("areas"):  # when it was always the newest
        own["here"] = own["areas"][-1]["name"]
    served = [state.offer_seen] * (stored["image"]["kind"] == "served")
    first = {"id": "1", "served_as": served, "scale_in_chat": True}
    return state.showing(ImageRecord.model_validate(own | first))


def write_state(path: Path, state: VisitorState) -> None:
    with replacing(path) as scratch:
        scratch.write_text(state.model_dump_json(indent=1), encoding="utf-8")


def as_zone(area: DrawnArea) -> Zone:
    return Zone(area.name, shapely.make_valid(shapely.Polygon(area.corners), method="structure"))


def with_area(
    record: ImageRecord, corners: Sequence[Sequence[float]], scene: Scene, taken: Collection[str]
) -> ImageRecord:
    if not 3 <= len(corners) <= _MOST_CORNERS:
        raise InputError(f"An area needs 3 to {_MOST_CORNERS:,} corners. Draw it again.")
    if len(record.areas) >= _MOST_AREAS:
        raise InputError(f"There are {_MOST_AREAS} drawn areas already. Remove one first.")
    number = record.areas_named + 1
    while f"area {number}" in map(str.lower, taken):
        number += 1
    area = DrawnArea.model_validate({"name": f"Area {number}", "corners": corners})
    if not (as_zone(area).shape & scene.footprint).area:
        raise InputError("That shape covers none of the image. Draw it again.")
    return record.but(areas=(*record.areas, area), areas_named=number, here=area.name)
