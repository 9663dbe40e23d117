"""What the map's editor reads and sends; see ``editor.js``."""

from __future__ import annotations

import io
import tempfile
import zipfile
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import ConfigDict, Field

from skytally.checking.editor import Editor, MarkedHealth
from skytally.checking.labels import export_labels
from skytally.domain.classes import DEAD, plural
from skytally.domain.corrections import Corners, Edit, corners_of
from skytally.domain.events import Report
from skytally.domain.plan import Frozen
from skytally.domain.sample import FEWEST_CELLS, USUAL_CELLS, USUAL_MARGIN, Check
from skytally.errors import InputError
from skytally.formats.picture import COLOURS, SPARE_COLOURS
from skytally.geometry.boxes import centred_in, reaching
from skytally.geometry.regions import Regions
from skytally.measures.queries.estimation import estimate, more_cells, typical_side
from skytally.project.chat import Chat
from skytally.web.visitor import OpenImage

_MOST_SHOWN = 2_500
_NOWHERE = (0.0, 0.0, 0.0, 0.0)


class EditorStep(Frozen):
    """One thing done in the editor, and what the page wants to see afterwards."""

    model_config = ConfigDict(defer_build=False)  # FastAPI warns of a model that is built late

    image: str
    label: str
    do: Literal["look", "reject", "add", "health", "class", "area", "cell", "undo"] = "look"
    revision: int = 0
    """Of the corrections that the page was showing."""
    box: Corners = _NOWHERE
    health: MarkedHealth = ""
    to: str = ""
    sampling: bool = False
    position: int | None = Field(default=None, ge=0)
    """The drawn cell on show. None asks for the first that is unchecked."""
    view: Corners = _NOWHERE
    margin: float = Field(default=USUAL_MARGIN, gt=0)


def editor_for(chat: Chat, what: str, report: Report = lambda _: None) -> Editor:
    """Health takes time, so it is shown only once an answer has needed it."""
    layers = (layer for answer in chat.history for layer in answer.provenance["layers"].values())
    return Editor(chat, what, any("health" in layer for layer in layers), report)


def likeliest_label(opened: OpenImage) -> str:
    """The class that was last asked about."""
    chat = opened.chat
    asked = (label for one in reversed(opened.answers) for label in one.provenance["layers"])
    return next((label for label in asked if label in chat.project.source.labels), None) or (
        chat.project.label_to_check()
    )


def take_step(opened: OpenImage, step: EditorStep) -> dict[str, Any]:
    chat = opened.chat
    if step.image != opened.tiles.key:
        raise InputError("Another image was opened in the meantime. Reload the page.")
    editor, position = editor_for(chat, step.label), step.position
    if step.do != "look":
        undone = editor.corrections.last
        _carry_out(editor, step)
        editor = editor_for(chat, step.label)
        if step.do == "cell":
            position = None
        elif step.do == "undo" and undone and step.sampling:
            position = _place_of(undone, editor.check(), position)
    check = editor.check() if step.sampling else None
    view, sample = step.view, None
    if check is not None:
        last = min(len(check), len(check.sample.cells) - 1)
        position = last if position is None else min(position, last)
        sample = _progress(chat, editor, check, position, step.margin)
        # The page is about to move to this cell, and will show its surroundings too.
        around = 2 * max(np.subtract(sample["cell"][2:], sample["cell"][:2]))
        view = tuple(np.add(sample["cell"], [-around, -around, around, around]))
    return {**_boxes(editor, view), "labels": chat.project.source.labels, "sample": sample}


def labels_zip(chat: Chat, what: str) -> bytes:
    buffer = io.BytesIO()
    with tempfile.TemporaryDirectory(prefix="skytally-") as scratch:
        export_labels(chat, what, Path(scratch))
        with zipfile.ZipFile(buffer, "w") as archive:
            for path in sorted(Path(scratch).iterdir()):
                archive.write(path, path.name)
    return buffer.getvalue()


def _carry_out(editor: Editor, step: EditorStep) -> None:
    if step.revision != editor.corrections.revision:
        raise InputError(
            "These boxes were changed from somewhere else, so that was not stored. "
            "Here they are as they stand."
        )
    match step.do:
        case "reject":
            editor.reject(step.box)
        case "add":
            editor.add(step.box, step.health)
        case "health":
            editor.set_health(step.box, step.health)
        case "class":
            editor.set_class(step.box, step.to)
        case "area":
            editor.confirm_area(step.box)
        case "cell":
            editor.confirm_cell(step.position or 0)
        case "undo":
            editor.undo()


def _place_of(undone: Edit, check: Check, otherwise: int | None) -> int | None:
    """An undo goes back to the cell that it changed, so that it never happens out of sight."""
    if own := [cell.position for cell in undone.cells if cell.sample == check.sample.name]:
        return min(own)
    cells = check.sample.grid.cells_of(corners_of(undone.marks[:1]))
    places = np.flatnonzero(np.isin(check.sample.cells[: len(check) + 1], cells))
    return int(places[0]) if len(places) else otherwise


def _progress(
    chat: Chat, editor: Editor, check: Check, position: int, margin: float
) -> dict[str, Any]:
    sample, found = check.sample, estimate(check, Regions(chat.project.scene, ()))
    cell = sample.window(position)
    return {
        "position": position,
        "cell": cell,
        "inCell": int(centred_in(np.array([cell]), editor.boxes.boxes).sum()),
        "onSheet": check.counts[position] if position < len(check) else None,
        "checked": len(check),
        "drawn": len(sample.cells),
        "goal": min(USUAL_CELLS, sample.population),
        "fewest": min(FEWEST_CELLS, sample.population),
        "total": found.total,
        "interval": found.interval,
        "complete": found.complete,
        "more": more_cells(check, found, margin),
    }


def _boxes(editor: Editor, view: Corners) -> dict[str, Any]:
    label, corrections, boxes = editor.label, editor.corrections, editor.boxes
    raw, shown = editor.layer.raw or editor.layer, boxes[reaching(view, boxes.boxes)]
    crowded = len(shown) > _MOST_SHOWN
    shown = shown[: 0 if crowded else None]
    rejected = corners_of([mark for mark in corrections.marks_of(label) if not mark.present])
    areas = corners_of(corrections.areas_of(label))
    columns = (shown.boxes, shown.health, shown.marked)
    return {
        "label": label,
        "things": plural(label),
        "colour": COLOURS.get(label) or SPARE_COLOURS[0],
        "deadColour": COLOURS[DEAD],
        "revision": corrections.revision,
        "undo": corrections.last and corrections.last.kind,
        "count": len(boxes),
        "raw": len(raw.counted),
        "hasHealth": bool(raw.detections.knows("health").any()),
        "side": typical_side(boxes.boxes),
        "crowded": crowded,
        "boxes": [
            {"box": box, "health": health, "marked": marked}
            for box, health, marked in zip(*(column.tolist() for column in columns), strict=True)
        ],
        "rejected": rejected[reaching(view, rejected)].tolist(),
        "areas": areas.tolist(),
    }
