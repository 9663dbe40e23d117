"""What each button does. Its work runs as a job, whose result tells the page what to do next."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from skytally.checking.verdicts import ChangeReview
from skytally.domain.answer import Answer
from skytally.errors import InputError
from skytally.measures.queries.tables import tables_of
from skytally.web import attaching, teaching
from skytally.web.correcting import adapt, editor_for, likeliest_label
from skytally.web.jobs import EventSink, Orders
from skytally.web.reports import make_report
from skytally.web.scale import metres_in
from skytally.web.state import FileRole
from skytally.web.tables import is_stand_table, show_stand_table
from skytally.web.visitor import Visitor

_HEALTH = {"always": True, "never": False}


class Action(BaseModel):
    """What ``connection.js`` sends: a button's ``data-`` attributes, a form, or a drawing."""

    model_config = ConfigDict(allow_inf_nan=False)

    id: str = Field(pattern=r"^\w{1,40}$")
    """The same when it is sent again."""
    action: str
    image: str | None = None
    """The one that the page was showing."""
    name: str = ""
    role: FileRole = "image"
    folder: str = ""
    """What uploaded photos were in."""
    turn: int | None = None
    change: int = 0
    """The id of the tree that a verdict is about."""
    corners: list[Annotated[list[float], Field(min_length=2, max_length=2)]] = []
    form: dict[str, str] = {}


Work = Callable[[Visitor, Action, EventSink], Any]
"""It returns orders for the page, or None."""


def start(visitor: Visitor, asked: Action) -> None:
    """Stopping and choosing an answer are done at once, and all else in its turn."""
    if asked.action not in (*_ANYWHERE, *_ON_THE_IMAGE, "stop"):
        raise InputError("This page is from another version of Skytally. Reload it.")
    if visitor.jobs.knows(asked.id):
        return
    if asked.id in visitor.state.done:
        visitor.jobs.settle(asked.id)
    elif asked.action == "stop":
        visitor.jobs.stop()
        visitor.jobs.settle(asked.id)
    elif not (asked.action == "select" and _done_at_once(visitor, asked)):
        question = asked.name if asked.action in ("ask", "take") else None
        visitor.jobs.add(lambda report: _carry_out(visitor, asked, report), question, asked.id)


def _done_at_once(visitor: Visitor, asked: Action) -> bool:
    """Not while an image opens: a page sends one action at a time, so its Stop would wait too."""
    with visitor.held(wait=False) as free:
        if free:
            visitor.jobs.settle(asked.id, _carry_out(visitor, asked, lambda _: None))
    return free


def _carry_out(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    if asked.action in _ON_THE_IMAGE:
        _require_shown(visitor, asked)
    orders = (_ANYWHERE | _ON_THE_IMAGE)[asked.action](visitor, asked, report)
    visitor.note_done(asked.id)
    return orders or {}


def _require_shown(visitor: Visitor, asked: Action) -> None:
    """A visitor's tabs share one image, and none may act on an image that it was not showing."""
    if asked.image not in (None, visitor.record.id):
        raise InputError(
            f"{visitor.record.image.name} was opened in the meantime, and this page now shows it. "
            "Try again if that is the image you mean."
        )


def _then(work: Work, **orders: Any) -> Work:
    return lambda visitor, asked, report: work(visitor, asked, report) or orders


def _upload(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    if asked.role != "image":
        _require_shown(visitor, asked)
    taken = attaching.open_upload(visitor, asked.role, asked.name, report, asked.folder)
    record, count = visitor.record, taken.files
    if taken.height_models and record.heights:
        if record.heights_lack:
            note = f"{record.heights.name} is kept, but needs more to be used. See under Heights."
            return {"tab": "image", "note": note}
        names = " and ".join(one.name for one in (record.heights, record.terrain) if one)
        note = f"The trees of {record.image.name} now take their heights from {names}."
        return {"note": note, **({"tab": "map"} if count else {})}
    if asked.role == "detections" and record.unchosen:
        return {"tab": "image", "note": f"{record.unchosen.name} has several layers. Choose one."}
    if count > 1:
        note = (
            f"Those {count:,} images are not overlapping photos of one flight or tiles of one "
            "mosaic, so each was opened by itself. They are listed in the Image tab."
        )
        return {"tab": "map", "note": note}
    if asked.role == "before":
        return {"note": "The earlier image has been read. Ask what changed."}
    return {"tab": "map"} if asked.role == "image" else {"note": "That file has been read."}


def _ask(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    if asked.action == "take":
        visitor.take_offer(asked.turn, asked.name, report)
    else:
        visitor.ask(asked.name, report)
    return _best_seen(visitor.needed(report).answers[-1])


def _best_seen(answer: Answer) -> Orders:
    """A stand table is too wide for the chat, and gaps or a plain figure belong on the map."""
    if is_stand_table(answer):
        return {"tab": "tables"}
    return {} if tables_of(answer) and "derived" not in answer.provenance else {"leave": "tables"}


def _switch(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    visitor.switch(asked.name, report)
    return {"tab": "map" if visitor.opened else "image"}


def _scale(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    visitor.set_scale(metres_in(asked.form.get("scale", "")), report)
    return {"note": "The scale applies from the next question. Earlier answers keep theirs."}


def _settings(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    form = {name: text.strip() for name, text in asked.form.items() if text.strip()}
    chosen: dict[str, Any] = {
        name: text if name == "weights" else text.replace(",", ".") for name, text in form.items()
    }
    if (health := _HEALTH.get(chosen.pop("health", ""))) is not None:
        chosen["health"] = health
    visitor.choose(chosen, report)
    return {"note": "The settings apply from the next question."}


def _edit(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    """Detection may be slow, so it runs as a job before the map's editor is opened."""
    opened = visitor.needed(report)
    label = asked.name or likeliest_label(opened)
    visitor.use_taught(set(visitor.taught.idle(opened.project)) & {label})
    if adapted := asked.action == "adapt":
        adapt(opened.chat, label, report)
    editor = editor_for(opened.chat, label, report)
    if sampling := asked.action == "check":
        editor.check()
    return _editing(visitor, label=editor.label, sampling=sampling, adapted=adapted)


def _review(visitor: Visitor, asked: Action, report: EventSink) -> None:
    """Making the review finds the changes, which is all that "compare" asks for."""
    review = ChangeReview(visitor.needed(report).chat, report)
    if asked.action == "undo verdict":
        review.undo()
    elif asked.action != "compare":
        review.judge(asked.change, asked.name, real=asked.action == "confirm")


def _teach(visitor: Visitor, asked: Action, report: EventSink) -> Orders:
    label = ""
    if asked.action == "mark":
        label = teaching.begin(visitor, asked.name, report)
    elif asked.action == "leave out":
        teaching.leave_out(visitor, asked.name, report)
    else:
        teaching.teach(visitor, report)
    return _editing(visitor, label=label, teaching=True, taught=asked.action == "teach")


def _editing(visitor: Visitor, **how: Any) -> Orders:
    return {"tab": "map", "edit": {"image": visitor.record.id, **how}}


_ANYWHERE: dict[str, Work] = {
    "sample": _then(lambda v, asked, report: v.open_sample(asked.name, report), tab="map"),
    "served": _then(lambda v, _, report: v.open_served(report), tab="map"),
    "upload": _upload,
    "switch": _switch,
    "delete": lambda v, asked, report: v.delete(asked.name, report),
    "settings": _settings,
    "forget": lambda v, asked, report: v.forget(asked.name, report),
}
_ON_THE_IMAGE: dict[str, Work] = {
    **dict.fromkeys(("ask", "take"), _ask),
    "stand table": lambda v, asked, report: _best_seen(show_stand_table(v, asked.name, report)),
    "table": _then(lambda v, asked, _: v.change(shown_turn=asked.turn), tab="tables"),
    "select": _then(lambda v, asked, _: v.change(shown_turn=asked.turn), tab="map", find=True),
    "clear": lambda v, _, report: v.go_to(None, report),
    "resume": _then(lambda v, asked, report: v.go_to(asked.name, report), tab="map"),
    "delete conversation": lambda v, asked, report: v.delete_conversation(asked.name, report),
    "remove": lambda v, asked, report: attaching.remove(v, asked.role, report),
    "layer": lambda v, asked, report: attaching.choose_layer(
        v, asked.form.get("layer", ""), report
    ),
    "read": lambda v, asked, report: attaching.read_as(v, asked.form, report),
    "scale": _scale,
    "draw": lambda v, asked, report: v.draw(asked.corners, report),
    "erase": lambda v, asked, report: v.erase(asked.name, report),
    "here": lambda v, asked, report: v.choose_place(asked.name, report),
    "report": lambda v, asked, report: {"file": make_report(v, asked.form, report)},
    **dict.fromkeys(("correct", "check", "adapt"), _edit),
    **dict.fromkeys(("compare", "confirm", "reject", "undo verdict"), _review),
    **dict.fromkeys(("mark", "leave out", "teach"), _teach),
}
