"""The public API: one image, its boxes and a conversation about them."""

from __future__ import annotations

import os
from collections.abc import Generator
from pathlib import Path
from typing import Any, Self

from skytally.domain.answer import Answer
from skytally.domain.detections import Detections
from skytally.domain.events import Event
from skytally.formats.files import check_destination
from skytally.formats.picture import save_picture
from skytally.inquiry import Files, Inquiry
from skytally.settings import Settings

PathLike = str | os.PathLike[str]


def open(
    image: PathLike,
    detections: PathLike | None = None,
    zones: PathLike | None = None,
    gsd: float | None = None,
    llm: str | None = None,
    **settings: Any,
) -> Survey:
    """Open an image and start a conversation about it.

    ``detections`` is a file of boxes to use in place of a detector, ``zones`` a GIS file of named
    places, and ``gsd`` the ground size of a pixel in metres. Any other setting, such as ``weights``
    or ``min_score``, is a keyword; one that is not given comes from the environment or its default.
    Raises InputError for a file or setting that cannot be used.
    """
    files = Files(
        Path(image),
        None if detections is None else Path(detections),
        None if zones is None else Path(zones),
    )
    return Survey(Inquiry(files, Settings.load(gsd=gsd, llm=llm, **settings)))


class Survey:
    """Make one with ``skytally.open``; the constructor is private."""

    def __init__(self, _inquiry: Inquiry, /) -> None:
        self._inquiry = _inquiry

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was guessed, converted or left out when the files were read."""
        return tuple(self._inquiry.warnings)

    def ask(self, question: str) -> Answer:
        """Answer a question, which may follow on from earlier ones."""
        return self._inquiry.ask(question)

    def stream(self, question: str) -> Generator[Event, None, None]:
        """The events of one turn. Each has a ``kind``; the last is ``answer``.

        Closing the generator stops the work and leaves the conversation as it was.
        """
        return self._inquiry.stream(question)

    def detect(self, what: str = "tree", *, health: bool = False) -> Detections:
        """The boxes of one class that pass the score threshold; ``health`` classifies trees."""
        return self._inquiry.layer(what, health).counted

    def save_picture(self, answer: Answer, path: PathLike) -> None:
        """Write a PNG of the image with the boxes and region behind one of its answers."""
        check_destination(Path(path), (".png",), self._inquiry.files.paths.values())
        save_picture(self._inquiry.picture(answer), Path(path))

    def clear(self) -> None:
        """Start a new conversation. Detections stay."""
        self._inquiry.clear()

    def close(self) -> None:
        """Release the image file and the store. A ``with`` block does this."""
        self._inquiry.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        scene = self._inquiry.scene
        return f"<Survey of {scene.name}, {scene.width} x {scene.height} px>"
