"""What the map's editor reads and sends; see ``editor.js``."""

from __future__ import annotations

import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import ConfigDict, Field

from skytally.checking.editor import Editor, MarkedHealth, edited_out_of_sight
from skytally.checking.labels import export_labels
from skytally.domain.classes import TREE, object_class
from skytally.domain.corrections import Corners, Edit, corners_of, same_class
from skytally.domain.detections import Detections
from skytally.domain.events import Report
from skytally.domain.plan import Frozen
from skytally.domain.sample import FEWEST_CELLS, USUAL_CELLS, USUAL_MARGIN, Check
from skytally.errors import InputError
from skytally.formats.colours import HEALTH_COLOURS, class_colours
from skytally.formats.exports import write_records
from skytally.formats.exports.records import Records
from skytally.geometry.boxes import centred_in, reaching
from skytally.geometry.regions import Regions
from skytally.measures.queries.estimation import estimate, more_cells, typical_side
from skytally.project.chat import Chat
from skytally.web.downloads import zipped
from skytally.web.open_image import OpenImage
from skytally.web.teaching import checked_areas, count_question, editors_for, next_area, panel
from skytally.web.visitor import Visitor

_MOST_SHOWN = 2_500
_QUICK_HEALTH_PX = 25_000_000
_NOWHERE = (0.0, 0.0, 0.0, 0.0)


class EditorStep(Frozen):
    """One thing done in the editor, and what the page wants to see afterwards."""

    model_config = ConfigDict(defer_build=False)  # FastAPI warns of a model that is built late

    image: str
    label: str
    do: Literal[
        "look", "reject", "add", "health", "class", "area", "cell", "undo", "frame", "propose",
        "alone",
    ] = "look"  # fmt: skip
    revision: int = 0
    """Of the corrections that the page was showing."""
    box: Corners = _NOWHERE
    health: MarkedHealth = ""
    to: str = ""
    sampling: bool = False
    teaching: bool = False
    """All the classes being taught are on show, and ``label`` is the one that the step is about."""
    position: int | None = Field(default=None, ge=0)
    """The drawn cell on show. None asks for the first that is unchecked."""
    view: Corners = _NOWHERE
    margin: float = Field(default=USUAL_MARGIN, gt=0)
    passed: tuple[Corners, ...] = Field(default=(), max_length=1_000)
    """Areas that were proposed and left."""


def editor_for(chat: Chat, what: str, report: Report = lambda _: None) -> Editor:
    """Health takes time on a mosaic, so there it is shown once an answer has needed it."""
    layers = (layer for answer in chat.history for layer in answer.provenance["layers"].values())
    small = chat.project.scene.footprint.area <= _QUICK_HEALTH_PX
    health = small or any("health" in layer for layer in layers)
    return Editor(chat, what, health, report, by_hand=not same_class(what, TREE))


def adapt(chat: Chat, what: str, report: Report) -> None:
    """An edit that is stopped or fails before its boxes are ready is taken back."""
    editor_for(chat, what, report).adapt()
    try:
        editor_for(chat, what, report)
    except BaseException:
        ledger = chat.project.ledger
        ledger.add(Edit(kind="undo"), ledger.corrections())
        raise


def likeliest_label(opened: OpenImage) -> str:
    """The class that was last asked about, or else is being taught."""
    project = opened.project
    asked = (label for one in reversed(opened.answers) for label in one.provenance["layers"])
    known = (label for label in (*asked, *opened.record.draft.classes) if label in project.labels)
    return next(known, None) or project.label_to_check()


def take_step(visitor: Visitor, step: EditorStep) -> dict[str, Any]:
    with visitor.held():
        if step.image != visitor.state.current:
            raise InputError("Another image was opened in the meantime.")
        opened = visitor.needed()
        if step.teaching:
            return _teaching_step(visitor, opened, step)
    return _correcting_step(opened.chat, step)


def _correcting_step(chat: Chat, step: EditorStep) -> dict[str, Any]:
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
        view = _with_surroundings(sample["cell"])
    return {**_shown(chat, [editor], view), "sample": sample}


def _teaching_step(visitor: Visitor, opened: OpenImage, step: EditorStep) -> dict[str, Any]:
    chat, draft, view = opened.chat, visitor.record.draft, step.view
    editors, undone = editors_for(chat, draft.classes), chat.project.ledger.corrections().last
    if step.do == "frame":
        drawn = step.box != _NOWHERE and editors
        visitor.change_draft(frame=editors[0].area_on_ground(step.box) if drawn else None)
    elif step.do == "propose":
        visitor.change_draft(frame=next_area(opened.scene, editors, step.passed))
    elif step.do == "alone":
        visitor.change_draft(alone=not draft.alone)
    elif step.do != "look":
        if (own := next((one for one in editors if one.label == step.label), None)) is None:
            raise InputError("Name the animal first.")
        _carry_out(own, step, [editor for editor in editors if editor is not own])
        if step.do == "area":
            visitor.change_draft(frame=None)
        elif step.do == "undo" and undone and undone.kind == "area":
            visitor.change_draft(frame=undone.areas[0].box)
        editors = editors_for(chat, draft.classes)
    if (frame := visitor.record.draft.frame) not in (None, draft.frame) or view == _NOWHERE:
        view = _with_surroundings(frame or view)
    return {**_shown(chat, editors, view), "sample": None, **panel(visitor, opened, editors)}


def _with_surroundings(area: Corners) -> Corners:
    """For an area that the page is about to move to."""
    left, top, right, bottom = area
    around = 2 * max(right - left, bottom - top)
    return left - around, top - around, right + around, bottom + around


def labels_zip(chat: Chat, what: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="skytally-") as scratch:
        export_labels(chat, what, Path(scratch))
        return zipped(Path(scratch))


def boxes_csv(chat: Chat, what: str) -> bytes:
    """All of one class, as they stand."""
    editor = editor_for(chat, what)
    records = Records(chat.project.scene, editor.boxes, {editor.label: editor.layer.provenance})
    with tempfile.TemporaryDirectory(prefix="skytally-") as scratch:
        write_records(path := Path(scratch, "boxes.csv"), [records])
        return path.read_bytes()


def _carry_out(editor: Editor, step: EditorStep, others: Sequence[Editor] = ()) -> None:
    if step.revision != editor.corrections.revision:
        raise InputError(
            "These boxes were changed from somewhere else, so that was not stored. "
            "Here they are as they stand."
        )
    match step.do:
        case "reject":
            editor.reject(step.box)
        case "add":
            editor.add(step.box, step.health, others)
        case "health":
            editor.set_health(step.box, step.health)
        case "class":
            editor.set_class(step.box, step.to, others)
        case "area":
            editor.confirm_area(step.box, others)
        case "cell":
            editor.confirm_cell(step.position or 0)
        case "undo":
            editor.undo(others)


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


def _shown(chat: Chat, editors: Sequence[Editor], view: Corners) -> dict[str, Any]:
    corrections = editors[0].corrections if editors else chat.project.ledger.corrections()
    boxes = Detections.joined([editor.boxes for editor in editors])
    shown = boxes[reaching(view, boxes.boxes)]
    crowded = len(shown) > _MOST_SHOWN
    shown = shown[: 0 if crowded else None]
    marks = [mark for editor in editors for mark in corrections.marks_of(editor.label)]
    present = {mark.box for mark in marks if mark.present}
    rejected = corners_of([mark for mark in marks if mark.box not in present])
    columns = (shown.boxes, shown.labels, shown.health, shown.marked)
    colours = class_colours([*chat.project.labels, *(editor.label for editor in editors)])
    return {
        "classes": [_about(editor, colours[editor.label]) for editor in editors],
        "labels": chat.project.labels,
        "question": count_question([editor.label for editor in editors]) if editors else "",
        "healthColours": HEALTH_COLOURS,
        "revision": corrections.revision,
        "undo": corrections.last and _undoable(chat, corrections.last, editors),
        "crowded": crowded,
        "boxes": [
            dict(zip(("box", "label", "health", "marked"), row, strict=True))
            for row in zip(*(column.tolist() for column in columns), strict=True)
        ],
        "rejected": rejected[reaching(view, rejected)].tolist(),
        "areas": checked_areas(editors).tolist() if editors else [],
    }


def _undoable(chat: Chat, last: Edit, editors: Sequence[Editor]) -> dict[str, Any]:
    places = last.areas or last.marks or last.verdicts
    return {
        "kind": last.kind,
        "box": places[0].box if places else None,
        "elsewhere": edited_out_of_sight(chat.project, last, editors),
    }


def _about(editor: Editor, colour: str) -> dict[str, Any]:
    kind, boxes, raw = object_class(editor.label), editor.boxes, editor.layer.raw or editor.layer
    # A crown is measured, so a click gives it a box like the others. An animal gets a point.
    sized = kind.has_crown and not (len(boxes) and boxes.is_point.all())
    return {
        "label": editor.label,
        "thing": kind.singular,
        "things": kind.plural,
        "colour": colour,
        "count": len(boxes),
        "raw": len(raw.counted),
        "byHand": editor.layer.provenance["source"] == "marks",
        "hasHealth": raw.detections.assessed,
        "health": Counter(boxes.health.tolist()) if kind.has_health else None,
        "canAdapt": editor.can_adapt,
        "side": typical_side(editor.extents) if sized else 0,
        "length": editor.object_px,
    }
