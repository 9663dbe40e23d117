"""What a page is sent: all of it when the visitor's record has changed, or else only progress."""

from __future__ import annotations

import asyncio
import json
from typing import Any

from skytally.errors import SkytallyError
from skytally.web.jobs import Job, StoppedError
from skytally.web.messages import explained
from skytally.web.open_image import OpenImage
from skytally.web.panes import Panes
from skytally.web.search_picture import SearchPicture
from skytally.web.tiles import TILE
from skytally.web.visitor import Visitor

_QUIET_SECONDS = 25
_PROGRESS_SECONDS = 0.15
_DECIDING_BOXES = {"detections", "reading", "gsd", "heights", "terrain"}


async def next_view(panes: Panes, visitor: Visitor, seen: str, drawn: str) -> dict[str, Any]:
    """Waits for a change. ``seen`` and ``drawn`` are the page's, from the last reply."""
    await visitor.jobs.change_from(seen, _QUIET_SECONDS)
    if visitor.jobs.snapshot().drawn != drawn and _is_to_be_opened(visitor):
        visitor.jobs.add(lambda report: visitor.needed(report) and {})
    # This spares a quick job a flash of the progress bar, and a slow one a flood of them.
    if job := visitor.jobs.current:
        await asyncio.wait([asyncio.wrap_future(job.finished)], timeout=_PROGRESS_SECONDS)
    while True:
        opened = visitor.opened
        try:
            return await asyncio.to_thread(_view, panes, visitor, drawn)
        except SkytallyError:
            # Otherwise a job closed the image while it was being drawn, and the next is drawn.
            if visitor.opened is opened:
                raise


def _is_to_be_opened(visitor: Visitor) -> bool:
    closed = visitor.state.record and not (visitor.opened or visitor.problem)
    return bool(closed and visitor.jobs.current is None)


def _view(panes: Panes, visitor: Visitor, drawn: str) -> dict[str, Any]:
    now, opened = visitor.jobs.snapshot(), visitor.opened
    opening = visitor.state.record and not (opened or visitor.problem)
    view: dict[str, Any] = {
        "run": now.run,
        # A page that could not be drawn is to ask again, though nothing else may change.
        "seen": "" if opening and not now.waiting and now.drawn != drawn else now.seen,
        "drawn": drawn if opening else now.drawn,
        "busy": bool(now.waiting),
        "outcomes": {job.id: _outcome(visitor, job) for job in now.ended if not opening},
        "panes": {"live": panes.live(now.waiting)},
        "searched": _searched(now.waiting[0], opened) if opened and now.waiting else None,
    }
    if view["drawn"] != drawn:
        view["panes"] |= panes.of(visitor, opened)
        view["image"] = visitor.state.current
        view["map"] = opened and _map(visitor, opened)
    return view


def _searched(job: Job, opened: OpenImage) -> str | None:
    if not (steps := job.searched):
        return None
    picture = job.picture
    if picture is None or picture.steps is not steps:
        picture = job.picture = SearchPicture(steps, opened.scene.width, opened.scene.height)
    return picture.data_url()


def _outcome(visitor: Visitor, job: Job) -> dict[str, Any]:
    if job.error is None:
        return job.orders
    text = explained(job.error, visitor.site.settings.home)
    return {"failed": True, "note" if isinstance(job.error, StoppedError) else "error": text}


def _map(visitor: Visitor, opened: OpenImage) -> dict[str, Any]:
    scene, record, shown = opened.scene, opened.record, opened.shown_turn
    return {
        "image": record.id,
        "tiles": opened.tiles.key,
        "earlier": opened.earlier_tiles
        and record.before
        and {"tiles": opened.earlier_tiles.key, "name": record.before.name, "now": scene.name},
        "photos": scene.photos is not None,
        "width": scene.width,
        "height": scene.height,
        "tileSize": TILE,
        "topLevel": opened.tiles.top,
        "metresPerPixel": scene.gsd_m and scene.gsd_m[0],
        "estimated": scene.scale_source == "camera",
        "north": scene.north_bearing,
        "zones": record.model_dump_json(include={"zones", "plots", "reading", "areas", "gsd"}),
        "source": record.model_dump_json(include=_DECIDING_BOXES)
        + json.dumps(visitor.state.settings),
        "revision": opened.project.ledger.corrections().revision,
        "here": opened.here,
        "boxes": shown and f"{opened.turn_url(shown)}/boxes",
        "models": [model.name for model in visitor.taught.models],
        "caption": shown and opened.answers[shown - 1].understood_as,
    }
