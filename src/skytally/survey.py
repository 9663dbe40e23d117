"""The public API: one image, its boxes and a conversation about them."""

from __future__ import annotations

import os
import threading
import warnings
from collections.abc import Generator, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from skytally.detection.catalogue import Catalogue
from skytally.domain.answer import Answer
from skytally.domain.detections import Detections
from skytally.domain.events import Event
from skytally.errors import InputError, SkytallyError
from skytally.formats.exports import coordinates_note
from skytally.formats.files import check_destination, find_images
from skytally.formats.picture import as_jpeg, save_picture
from skytally.project.chat import Chat
from skytally.project.early_detection import asked_by, detect_while_reading, is_slow_to_open
from skytally.project.evidence import Evidence
from skytally.project.project import Files, Project
from skytally.project.tree_places import with_rows, with_zones
from skytally.settings import Settings

if TYPE_CHECKING:
    from skytally.teaching.lesson import Lesson

PathLike = str | os.PathLike[str]


def open(
    image: PathLike | Iterable[PathLike],
    detections: PathLike | Any = None,
    zones: PathLike | None = None,
    gsd: float | None = None,
    llm: str | None = None,
    *,
    before: PathLike | None = None,
    before_detections: PathLike | Any = None,
    heights: PathLike | None = None,
    terrain: PathLike | None = None,
    plots: PathLike | None = None,
    **settings: Any,
) -> Survey:
    """Open an image and start a conversation about it.

    A folder or a list of one flight's photos, or of georeferenced tiles, opens as one image.
    ``detections`` is a file or data frame of boxes to use in place of a detector, ``zones`` a GIS
    file of named places, and ``gsd`` the ground size of a pixel in metres. ``before`` is an
    earlier image of the same ground, and ``before_detections`` a file or data frame of its boxes.
    ``heights`` is a canopy height model, or a surface model that goes with ``terrain``, and
    ``plots`` a table of sample plots beside the zones.
    Any other setting, such as ``weights``, is a keyword; one that is not given comes from the
    environment or its default.
    Raises InputError for a file or setting that cannot be used.
    """
    boxes, frame = _file_or_frame(detections)
    before_boxes, before_frame = _file_or_frame(before_detections)
    photos: tuple[Path, ...] = ()
    if not isinstance(image, str | os.PathLike):
        if not (photos := tuple(find_images([Path(path).absolute() for path in image]))):
            raise InputError("The list of images is empty.")
        image = os.path.commonpath(photos)
    files = Files(
        Path(image),
        boxes,
        _path(zones),
        frame=frame,
        photos=photos,
        before=_path(before),
        before_detections=before_boxes,
        before_frame=before_frame,
        plots=_path(plots),
        heights=_path(heights),
        terrain=_path(terrain),
    )
    return Survey(files, Settings.load(gsd=gsd, llm=llm, **settings))


def _path(given: PathLike | None) -> Path | None:
    return None if given is None else Path(given)


def _file_or_frame(boxes: PathLike | Any) -> tuple[Path | None, Any]:
    return (None, boxes) if boxes is None or hasattr(boxes, "to_csv") else (Path(boxes), None)


def teach(
    images: PathLike | Iterable[PathLike],
    truth: PathLike,
    output: PathLike,
    what: str | Iterable[str] = (),
    *,
    areas: PathLike | None = None,
    complete: bool = False,
    size: float | None = None,
    **settings: Any,
) -> Lesson:
    """Learn to count an animal from a few dozen marks, and write the model to a new folder.

    ``truth`` is a file of points or boxes. The other arguments are the options of
    ``skytally teach``. Then ``skytally.open(image, weights=output)`` counts with it.
    """
    from skytally.teaching.job import Marking, teach_from_files

    paths = [images] if isinstance(images, str | os.PathLike) else images
    names = [what] if isinstance(what, str) else what
    marking = Marking(
        Path(truth), list(filter(None, names)), Path(areas) if areas else None, complete, size
    )
    found = find_images([Path(path) for path in paths])
    return teach_from_files(found, marking, Path(output), Settings.load(**settings))


class Survey:
    """Make one with ``skytally.open``; the constructor is private."""

    def __init__(self, _files: Files, _settings: Settings, /) -> None:
        self._files, self._settings, self._catalogue = _files, _settings, Catalogue(_settings)
        self._opened: Chat | None = None
        self._opening, self._closed = threading.Lock(), False
        # Reading a large mosaic through is left to its first use, which can detect meanwhile.
        if list(_files.paths) == ["image"] and is_slow_to_open(_files, _settings):
            self._files = replace(_files, image=_files.image.absolute())
        else:
            self._opened = self._chat

    @property
    def _chat(self) -> Chat:
        with self._opening:
            if self._opened is None:
                self._require_open()
                self._opened = Chat(Project(self._files, self._settings, catalogue=self._catalogue))
            return self._opened

    @property
    def _project(self) -> Project:
        return self._chat.project

    def _require_open(self) -> None:
        if self._closed:
            raise SkytallyError(f"{self._files.image.name} has been closed. Open it again.")

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was guessed, converted or left out when the files were read."""
        return tuple(self._project.warnings)

    def ask(self, question: str) -> Answer:
        """Answer a question, which may follow on from earlier ones."""
        answer = self._chat.ask(question)
        return answer._illustrated(lambda: as_jpeg(Evidence(self._chat, answer).picture()))

    def stream(self, question: str) -> Generator[Event, None, None]:
        """The events of one turn. Each has a ``kind``; the last is ``answer``.

        Closing the generator stops the work and leaves the conversation as it was.
        """
        return self._opened.stream(question) if self._opened else self._first_turn(question)

    def _first_turn(self, question: str) -> Generator[Event, None, None]:
        self._require_open()
        wanted = asked_by(question)
        yield from detect_while_reading(self._files, self._settings, self._catalogue, wanted)
        yield from self._chat.stream(question)

    def detect(self, what: str = "tree", *, health: bool = False) -> Detections:
        """The boxes of one class that pass the score threshold; ``health`` classifies trees."""
        project, scene = self._project, self._project.scene
        found = {layer.label: layer.counted for layer in project.layers([what], health)}
        named = with_zones(Detections.joined([*found.values()]), found, scene, project.zones)
        return with_rows(named, project, scene, {}).of_scene(scene)

    def save_picture(self, answer: Answer, path: PathLike) -> None:
        """Write a PNG of the image with the boxes and region behind one of its answers."""
        check_destination(Path(path), (".png",), self._project.inputs)
        save_picture(Evidence(self._chat, answer).picture(), Path(path))

    def export(self, answer: Answer, path: PathLike) -> None:
        """Write the boxes behind one of its answers, in the format of the path's ending."""
        if Path(path).suffix.lower() == ".png":
            self.save_picture(answer, path)
        else:
            Evidence(self._chat, answer).export(Path(path))
        if note := coordinates_note(Path(path), self._project.scene):
            warnings.warn(note, stacklevel=2)

    def save_table(self, answer: Answer, path: PathLike) -> None:
        """Write an answer's table, such as its figures for each zone, as CSV or Excel."""
        Evidence(self._chat, answer).export_table(Path(path))

    def save_report(
        self,
        path: PathLike,
        *,
        title: str = "",
        client: str = "",
        author: str = "",
        date: str = "",
        units: Literal["metric", "us"] = "metric",
    ) -> None:
        """Write the survey report, with this conversation, as a PDF or one HTML page."""
        from skytally.report.details import ReportDetails
        from skytally.report.page import write_report

        details = ReportDetails(title, client, author, str(date), units)
        write_report(self._chat, Path(path), details=details)

    def clear(self) -> None:
        """Start a new conversation. Detections stay."""
        self._chat.clear()

    def close(self) -> None:
        """Release the image file and the store. A ``with`` block does this."""
        self._closed = True
        if self._opened:
            self._opened.project.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        scene = self._project.scene
        return f"<Survey of {scene.name}, {scene.width} x {scene.height} px>"
