"""Teaching on the map: the classes in hand, the marks that they give, and the one button."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from skytally.checking.editor import Editor, class_named
from skytally.checking.proposals import least_sure_area
from skytally.domain.arrays import Floats
from skytally.domain.classes import TREE, plural
from skytally.domain.corrections import Corners, corners_of, same_class
from skytally.domain.detections import Detections
from skytally.domain.events import Report, finished
from skytally.domain.layer import Need
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.geometry.boxes import centred_in
from skytally.measures.base.wording import listed
from skytally.project.chat import Chat
from skytally.sources.matching import candidates
from skytally.web.jobs import EventSink
from skytally.web.kept_examples import KeptImage
from skytally.web.open_image import OpenImage
from skytally.web.taught import TaughtModel
from skytally.web.visitor import Visitor

_MOST_CLASSES = 8


def editors_for(chat: Chat, labels: Sequence[str], report: Report = lambda _: None) -> list[Editor]:
    return [Editor(chat, label, report=report, by_hand=True) for label in labels]


def begin(visitor: Visitor, names: str, report: EventSink) -> str:
    """Adds any classes that are named, and returns the one to mark first."""
    opened = visitor.needed(report)
    project, classes = opened.project, list(opened.record.draft.classes)
    named = [class_named(project, name) for name in names.split(",") if name.strip()]
    if TREE in named:
        raise InputError(
            'Trees have a model already: ask about them, or use "Correct boxes". To teach one '
            'kind of tree, give its own name, such as "palms".'
        )
    if not (classes or named):
        marked = [label for label in project.ledger.corrections().labels if label != TREE]
        named = list(opened.record.taught[:1]) or marked[:_MOST_CLASSES]
    for name in named:
        model = visitor.taught.serving(name)
        for label in model.labels if model else [name]:
            classes += [] if any(same_class(label, one) for one in classes) else [label]
    if len(classes) > _MOST_CLASSES:
        raise InputError(f"{_MOST_CLASSES} classes can be taught together. Leave one out first.")
    visitor.use_taught(classes)
    labels = [editor.label for editor in editors_for(opened.chat, classes, report)]
    visitor.change_draft(classes=labels)
    return next((one for one in labels if named and same_class(one, named[0])), "")


def leave_out(visitor: Visitor, label: str, report: EventSink) -> None:
    """Of the teaching. Its marks stay, and still count."""
    classes = visitor.needed(report).record.draft.classes
    visitor.change_draft(classes=[one for one in classes if one != label])


def teach(visitor: Visitor, report: EventSink) -> None:
    """Takes the frame as complete, teaches, counts the whole image, and says the count."""
    from skytally.teaching.examples import Example

    opened = visitor.needed(report)
    chat, draft = opened.chat, opened.record.draft
    if not draft.classes:
        raise InputError("Name the animal first.")
    first, *others = editors = editors_for(chat, draft.classes, report)
    if draft.frame and not marks_needed(visitor, opened, editors):
        first.confirm_area(draft.frame, others)
        visitor.change_draft(frame=None)
        editors = editors_for(chat, draft.classes, report)

    def count(model: TaughtModel) -> None:
        source = visitor.taught.source(model, opened.project)
        for label in model.labels:
            finished(source.fetch(opened.scene, Need(label)), report)

    marks, complete, rejected = _marked(editors)
    # The size from the first teaching here stands, or each round would shift it a little.
    before = visitor.taught.images(draft.classes).get(opened.scene.pixel_hash)
    size = before[1].object_px if before else max(one.object_px or 0 for one in editors)
    model = visitor.taught.teach(
        Example(opened.project.image, marks, complete, rejected, size or None),
        draft.classes,
        _earlier(visitor, opened),
        count,
        report,
    )
    visitor.use_taught(model.labels)
    visitor.taught.delete_superseded()
    visitor.ask(count_question(model.labels), report)


def count_question(labels: Sequence[str]) -> str:
    return f"How many {listed([plural(label) for label in labels])} are there?"


def marks_needed(visitor: Visitor, opened: OpenImage, editors: Sequence[Editor]) -> int:
    from skytally.teaching.examples import FEWEST_MARKS

    return max(0, FEWEST_MARKS - _mark_count(visitor, opened, editors))


def next_area(scene: Scene, editors: Sequence[Editor], passed: Sequence[Corners]) -> Corners:
    taught = [editor for editor in editors if editor.object_px]
    if not taught:
        raise InputError("Teach it first. Then it can say where it is least sure.")
    found = Detections.joined([editor.layer.detections for editor in taught])
    seen = np.vstack([checked_areas(editors), np.reshape(passed, (-1, 4))])
    area = least_sure_area(scene, found, max(editor.object_px or 0 for editor in taught), seen)
    if area is None:
        raise InputError(
            "You have seen every place where it found anything. Look over the image for animals "
            "that it missed, and draw an area round them."
        )
    return area


def panel(visitor: Visitor, opened: OpenImage, editors: Sequence[Editor]) -> dict[str, Any]:
    """What ``teach-panel.js`` shows."""
    draft = visitor.record.draft
    model = next(filter(None, map(visitor.taught.serving, draft.classes)), None)
    frame = np.reshape(draft.frame or (), (-1, 4))
    earlier = [image.name for _, image in _other_images(visitor, opened)]
    return {
        "frame": draft.frame,
        "inFrame": sum(int(centred_in(frame, editor.boxes.boxes).sum()) for editor in editors),
        "unmarked": any(not editor.boxes.marked.all() for editor in editors),
        "marks": _mark_count(visitor, opened, editors),
        "needed": marks_needed(visitor, opened, editors),
        "earlier": listed(earlier) if earlier else "",
        "alone": draft.alone,
        "model": model and model.model_dump(include={"name", "title", "summary"}),
    }


def _other_images(visitor: Visitor, opened: OpenImage) -> list[tuple[Path, KeptImage]]:
    images = visitor.taught.images(visitor.record.draft.classes)
    return [found for own, found in images.items() if own != opened.scene.pixel_hash]


def _earlier(visitor: Visitor, opened: OpenImage) -> list[tuple[Path, KeptImage]]:
    return [] if visitor.record.draft.alone else _other_images(visitor, opened)


def _mark_count(visitor: Visitor, opened: OpenImage, editors: Sequence[Editor]) -> int:
    """How many a teaching would have now: all in the frame are then marks."""
    frame, earlier = (
        np.reshape(visitor.record.draft.frame or (), (-1, 4)),
        _earlier(visitor, opened),
    )
    return sum(
        int((editor.boxes.marked | centred_in(frame, editor.boxes.boxes)).sum())
        + sum(image.marks_of(editor.label) for _, image in earlier)
        for editor in editors
    )


def checked_areas(editors: Sequence[Editor]) -> Floats:
    """The areas in which every one of these classes is marked."""
    each = [{area.box for area in one.corrections.areas_of(one.label)} for one in editors]
    return np.reshape(sorted(set.intersection(*each)), (-1, 4)).astype(float)


def _marked(editors: Sequence[Editor]) -> tuple[Detections, shapely.Geometry | None, Floats]:
    corrections = editors[0].corrections
    marks = Detections.joined([editor.boxes[editor.boxes.marked] for editor in editors])
    each = [corrections.complete(editor.label) for editor in editors]
    complete = reduce(shapely.intersection, each)
    absent = [m for editor in editors for m in corrections.marks_of(editor.label) if not m.present]
    places = np.tile(Detections.of(corners_of(absent)).centres, 2)
    # Neither a second point on one animal, nor what may be of a class that was not looked for.
    kept = ~shapely.intersects_xy(shapely.union_all(each) - complete, places[:, :2])
    object_px = max(editor.object_px or 0 for editor in editors)
    kept[candidates(places, marks.boxes, object_px)[0]] = False
    return marks, complete if complete.area else None, places[kept, :2]
