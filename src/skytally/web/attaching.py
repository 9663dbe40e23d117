"""Gives files to a visitor's record: an upload as a new image, or beside the current one."""

from __future__ import annotations

from skytally.errors import InputError
from skytally.formats.annotations.layouts.gis import SeveralLayersError
from skytally.web.jobs import EventSink, StoppedError
from skytally.web.site import DESCRIBING
from skytally.web.state import FileRole, ImageRecord, InputFile
from skytally.web.visitor import Visitor


def open_upload(
    visitor: Visitor, role: FileRole, batch: str, report: EventSink, folder: str = ""
) -> int:
    """Returns how many were opened. ``folder`` names the survey, if the files are one."""
    uploads = visitor.uploads
    try:
        sources = uploads.sources(
            batch, role, visitor.site.settings_for(visitor.state, None), folder
        )
        for source in sources[:-1]:
            with uploads.set_apart(source) as own:
                _take(visitor, role, own, report)
        _take(visitor, role, sources[-1], report)
        return len(sources)
    finally:
        if not visitor.jobs.closing:  # or else its page will ask for it again after the restart
            uploads.discard({batch} - visitor.state.batches)


def remove(visitor: Visitor, role: FileRole, report: EventSink) -> None:
    if role == "image":
        raise InputError("An image is deleted from the list in the Image tab.")
    visitor.use(_attached(visitor.record, role, None), report)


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


def _attached(
    record: ImageRecord, role: FileRole, source: InputFile | None, **read: str
) -> ImageRecord:
    reading = {key: one for key, one in record.reading.items() if DESCRIBING.get(key) != role}
    record = record.but(**{role: source}, reading=reading | read)
    if role == "detections":  # other boxes are another survey of the image
        return record.on_conversation(None).but(taught=(), unchosen=None)
    return record.but(before_detections=None) if role == "before" else record
