"""Gives files to a visitor's record: an upload as a new image, or beside the current one."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import dataclass

from skytally.errors import InputError, NotYetHeightsError
from skytally.formats.annotations.layouts.gis import SeveralLayersError
from skytally.web.height_files import check_upload, is_terrain
from skytally.web.jobs import EventSink, StoppedError
from skytally.web.messages import explained
from skytally.web.site import DESCRIBING
from skytally.web.state import HEIGHT_ROLES, FileRole, ImageRecord, InputFile
from skytally.web.visitor import Visitor


@dataclass(frozen=True)
class Taken:
    """How many of an upload's files were taken in the role that it had, and as height models."""

    files: int
    height_models: int


def open_upload(
    visitor: Visitor, role: FileRole, batch: str, report: EventSink, folder: str = ""
) -> Taken:
    """``folder`` names the survey, if the files are one."""
    uploads = visitor.uploads
    try:
        settings = visitor.site.settings_for(visitor.state, None)
        sources, heights = uploads.sources(batch, role, settings, folder)
        if heights and role not in HEIGHT_ROLES:
            _check_one_image(visitor, role, sources, heights)
        # Each file but the last gets a batch of its own, so that it can be removed alone.
        for source in (every := [*sources, *heights]):
            with nullcontext(source) if source is every[-1] else uploads.set_apart(source) as own:
                if source in sources:
                    _take(visitor, role, own, report)
                else:
                    check_upload(uploads.path(own), settings)
                    second = source is not heights[0]
                    kind = "terrain" if second else _height_role(visitor.record, role, own)
                    _use_heights(visitor, _attached(visitor.record, kind, own), report)
        return Taken(len(sources), len(heights))
    finally:
        if not visitor.jobs.closing:  # or else its page will ask for it again after the restart
            uploads.discard({batch} - visitor.state.batches)


def remove(visitor: Visitor, role: FileRole, report: EventSink) -> None:
    if role == "image":
        raise InputError("An image is deleted from the list in the Image tab.")
    use = _use_heights if role == "terrain" else Visitor.use
    use(visitor, _attached(visitor.record, role, None), report)


def read_as(visitor: Visitor, reading: Mapping[str, str], report: EventSink) -> None:
    """An empty value leaves that choice to the file."""
    record = visitor.record
    chosen = {key: one for key, one in {**record.reading, **reading}.items() if one}
    use = _use_heights if "height_unit" in reading else Visitor.use
    use(visitor, record.but(reading=chosen), report)


def choose_layer(visitor: Visitor, layer: str, report: EventSink) -> None:
    record = visitor.record
    source = record.unchosen or record.detections
    visitor.use(_attached(record, "detections", source, layer=layer), report)


def _take(visitor: Visitor, role: FileRole, source: InputFile, report: EventSink) -> None:
    record = (
        ImageRecord(image=source) if role == "image" else _attached(visitor.record, role, source)
    )
    try:
        visitor.use(record, report)
    except StoppedError as error:
        if visitor.uploads.path(source).is_dir() and not visitor.jobs.closing:
            # A flight took long to upload, so it is kept for its placing to be carried on.
            visitor.show_unopened(record, error)
        raise
    except SeveralLayersError as error:
        if role != "detections":
            raise InputError(f"{source.name} has several layers. Export one alone.") from error
        visitor.change(unchosen=source.but(layers=error.layers))


def _check_one_image(
    visitor: Visitor, role: FileRole, images: list[InputFile], heights: list[InputFile]
) -> None:
    """Height models that come as images belong to the image that came with them, or is open."""
    if role != "image" or images[1:] or heights[2:] or not (images or visitor.state.record):
        raise InputError(
            f"{heights[0].name} is a height model, not a photograph. Open the colour image "
            "without it, then add it under Heights in the Image tab."
        )


def _height_role(record: ImageRecord, asked: FileRole, source: InputFile) -> FileRole:
    """One that was dropped anywhere completes a waiting model of the other kind."""
    if asked == "image" and record.heights and record.heights_lack:
        return "heights" if is_terrain(source) == is_terrain(record.heights) else "terrain"
    return "terrain" if asked == "terrain" else "heights"


def _use_heights(visitor: Visitor, record: ImageRecord, report: EventSink) -> None:
    """A model that lacks only its terrain model or its unit is kept, unused, until it has that."""
    try:
        visitor.use(record.but(heights_lack=""), report)
    except NotYetHeightsError as error:
        visitor.use(record.but(heights_lack=explained(error, visitor.site.settings.home)), report)


def _attached(
    record: ImageRecord, role: FileRole, source: InputFile | None, **read: str
) -> ImageRecord:
    reading = {key: one for key, one in record.reading.items() if DESCRIBING.get(key) != role}
    record = record.but(**{role: source}, reading=reading | read)
    if role == "detections":  # other boxes are another survey of the image
        return record.on_conversation(None).but(taught=(), unchosen=None)
    if role == "heights":  # an old terrain model under a new canopy model would give no heights
        return record.but(terrain=None, heights_lack="")
    if role == "terrain" and source and not record.heights:
        raise InputError("Add the surface model under Heights first, and then its terrain model.")
    return record.but(before_detections=None) if role == "before" else record
