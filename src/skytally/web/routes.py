"""The private routes under ``/_``: the view, actions, uploads, tiles, edits and downloads.

Each looks only in the work of the visitor who asks. The keys in a path name nothing on disk: they
keep a browser from showing what it cached for an earlier image or conversation.
"""

import io
import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse
from PIL import Image

from skytally.domain.answer import Answer
from skytally.domain.corrections import Corners
from skytally.errors import InputError
from skytally.imagery.samples import SAMPLES
from skytally.measures.queries.evaluation import charts_of
from skytally.project.evidence import Evidence
from skytally.web.actions import Action, start
from skytally.web.changes import close_view
from skytally.web.correcting import EditorStep, boxes_csv, labels_zip, take_step
from skytally.web.downloads import PICTURE, TABLE_FILES, download, downloads_for, zipped
from skytally.web.gate import visitor_of
from skytally.web.map_boxes import packed, photo_features, zone_features
from skytally.web.open_image import OpenImage
from skytally.web.reports import REPORTS
from skytally.web.samples import sample_named
from skytally.web.view import next_view
from skytally.web.visitor import Visitor

_CACHED = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie"}
_FRESH = {"Cache-Control": "no-store"}
_THUMBNAIL = (420, 420)


def _visitor(request: Request) -> Iterator[Visitor]:
    with request.app.state.visitors.in_use(visitor_of(request)) as visitor:
        yield visitor


OwnVisitor = Annotated[Visitor, Depends(_visitor)]


def _open_image(visitor: OwnVisitor, request: Request) -> OpenImage:
    current = visitor.state.current
    if visitor.state.record is None or request.path_params.get("image", current) != current:
        raise _gone()
    return visitor.needed()


OwnImage = Annotated[OpenImage, Depends(_open_image)]


def _answer(conversation: str, turn: int, opened: OwnImage) -> Answer:
    answers = opened.answers
    if conversation != opened.chat.conversation.id or not 1 <= turn <= len(answers):
        raise _gone()
    return answers[turn - 1]


OwnAnswer = Annotated[Answer, Depends(_answer)]


def _gone() -> HTTPException:
    return HTTPException(404, "That belongs to an image or conversation that is no longer open.")


def private_routes() -> APIRouter:
    router = APIRouter(prefix="/_")
    router.put("/uploads/{batch}", status_code=204)(_upload)
    router.post("/editor")(_edit)
    router.post("/actions")(_act)
    router.get("/view")(_view)
    turn = "/turns/{conversation}/{turn}"
    endpoints: dict[str, Callable[..., Response]] = {
        "/samples/{name}": _sample,
        "/tiles/{key}/{level}/{x}/{y}": _tile,
        "/close-views/{key}": _close_view,
        "/images/{image}/changes": _changes,
        "/images/{image}/photos": _photos,
        "/images/{image}/zones": _zones,
        "/images/{image}/zone-fields": _zone_fields,
        "/images/{image}/reports/{name}": _report,
        "/images/{image}/labels": _labels,
        "/images/{image}/boxes": _corrected_boxes,
        "/models/{name}": _model,
        f"{turn}/boxes": _boxes,
        f"{turn}/rows": _rows,
        f"{turn}/tables": _tables,
        f"{turn}/charts/{{number}}": _chart,
        f"{turn}/speech": _speech,
        f"{turn}/files/{{name}}": _file,
    }
    for path, endpoint in endpoints.items():
        router.add_api_route(path, endpoint)
    return router


async def _view(request: Request, seen: str = "", drawn: str = "") -> Response:
    """It may wait for a long while, and does not keep the visitor's image in memory."""
    visitor = await run_in_threadpool(request.app.state.visitors.of, visitor_of(request))
    if visitor.jobs.closing:
        raise HTTPException(502, "Skytally is stopping.")
    view = await next_view(request.app.state.panes, visitor, seen, drawn)
    return Response(json.dumps(view), headers=_FRESH, media_type="application/json")


def _act(asked: Action, visitor: OwnVisitor) -> Response:
    start(visitor, asked)
    return JSONResponse({"run": visitor.jobs.snapshot().run}, headers=_FRESH)


async def _upload(batch: str, name: str, request: Request, visitor: OwnVisitor) -> None:
    if batch in visitor.state.batches:  # its files were vetted as they stood
        raise InputError("That upload has been opened already. Choose the files again.")
    await run_in_threadpool(visitor.uploads.discard_abandoned, visitor.state.batches | {batch})
    await visitor.uploads.receive(batch, name, request.stream())


def _sample(name: str) -> Response:
    if sample_named(name) is None:
        raise _gone()
    return Response(_thumbnail(name), headers=_CACHED, media_type="image/jpeg")


@cache
def _thumbnail(name: str) -> bytes:
    buffer = io.BytesIO()
    with Image.open(SAMPLES / name) as image:
        image.thumbnail(_THUMBNAIL)
        image.convert("RGB").save(buffer, "JPEG", quality=85)
    return buffer.getvalue()


def _tile(key: str, level: int, x: int, y: int, opened: OwnImage) -> Response:
    tiles = next(
        (one for one in (opened.tiles, opened.earlier_tiles) if one and one.key == key), None
    )
    if tiles is None or (content := tiles.get(level, x, y)) is None:
        raise _gone()
    kind = "image/png" if content.startswith(b"\x89PNG") else "image/jpeg"
    return Response(content, headers=_CACHED, media_type=kind)


def _changes(request: Request, opened: OwnImage, status: str = "", page: int = 1) -> Response:
    return HTMLResponse(request.app.state.panes.changes(opened, status, page), headers=_FRESH)


def _close_view(
    key: str, box: Annotated[Corners, Query()], status: str, opened: OwnImage
) -> Response:
    if opened.earlier_tiles is None or key != opened.earlier_tiles.key:
        raise _gone()
    return Response(close_view(opened, box, status), headers=_CACHED, media_type="image/jpeg")


def _photos(opened: OwnImage) -> Response:
    photos = opened.scene.photos
    return JSONResponse(photo_features(photos) if photos else [], headers=_FRESH)


def _zones(opened: OwnImage) -> Response:
    return JSONResponse(zone_features(opened.project.zones), headers=_FRESH)


def _zone_fields(request: Request, opened: OwnImage) -> Response:
    return HTMLResponse(request.app.state.panes.zone_fields(opened), headers=_FRESH)


def _report(name: str, opened: OwnImage) -> Response:
    if name not in REPORTS.values() or not (path := opened.folder / name).exists():
        raise _gone()
    return FileResponse(path, headers=_FRESH, filename=name)


def _edit(step: EditorStep, visitor: OwnVisitor) -> Response:
    shown = take_step(visitor, step)
    if step.do != "look":  # the page marks the answers that an edit has outdated
        visitor.jobs.changed(redraw=True)
    return JSONResponse(shown, headers=_FRESH)


def _model(name: str, visitor: OwnVisitor) -> Response:
    content = zipped(visitor.taught.weights(visitor.taught.named(name)))
    return Response(content, headers=_FRESH, media_type="application/zip")


def _labels(label: str, opened: OwnImage) -> Response:
    content = labels_zip(opened.chat, label)
    return Response(content, headers=_FRESH, media_type="application/zip")


def _corrected_boxes(label: str, opened: OwnImage) -> Response:
    return Response(boxes_csv(opened.chat, label), headers=_FRESH, media_type="text/csv")


def _rows(request: Request, answer: OwnAnswer, opened: OwnImage) -> Response:
    return HTMLResponse(request.app.state.panes.rows(opened, answer), headers=_FRESH)


def _tables(request: Request, answer: OwnAnswer) -> Response:
    return HTMLResponse(request.app.state.panes.tables(answer), headers=_FRESH)


def _boxes(answer: OwnAnswer, opened: OwnImage) -> Response:
    content = packed(Evidence(opened.chat, answer))
    return Response(content, headers=_FRESH, media_type="application/octet-stream")


def _chart(number: int, answer: OwnAnswer) -> Response:
    charts = charts_of(answer)
    if not 0 <= number < len(charts):
        raise _gone()
    return Response(charts[number].to_png(), headers=_CACHED, media_type="image/png")


def _speech(conversation: str, turn: int, answer: OwnAnswer, opened: OwnImage) -> Response:
    if not (path := opened.folder / f"{conversation}-{turn}.wav").exists():
        opened.chat.speak(answer.text, path)
    return FileResponse(path, headers=_CACHED, media_type="audio/wav")


def _file(conversation: str, turn: int, name: str, answer: OwnAnswer, opened: OwnImage) -> Response:
    if name not in (*downloads_for(opened.project.scene), *TABLE_FILES):
        raise _gone()
    content = download(opened, answer, name, f"{conversation}-{turn}")
    if name == PICTURE:
        return Response(content, headers=_CACHED, media_type="image/png")
    return Response(content, headers=_FRESH, media_type="application/octet-stream")
