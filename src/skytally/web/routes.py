"""The private routes under ``/_``: uploads, tiles, boxes, edits, pictures, speech and downloads.

Each looks only in the desk of the visitor who asks. The keys in a path name nothing on disk: they
keep a browser from showing what it cached for an earlier image or conversation.
"""

import io
from collections.abc import Callable
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse
from PIL import Image

from skytally.domain.answer import Answer
from skytally.imagery.samples import SAMPLES
from skytally.measures.base.charts import charts_of
from skytally.web.correcting import EditorStep, labels_zip, take_step
from skytally.web.downloads import PICTURE, download, downloads_for
from skytally.web.gate import visitor_of
from skytally.web.map_boxes import Evidence, zone_features
from skytally.web.samples import sample_named
from skytally.web.visitor import REPORT, OpenImage, Visitor

_CACHED = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie"}
_FRESH = {"Cache-Control": "no-store"}
_THUMBNAIL = (420, 420)


def _desk(request: Request) -> Visitor:
    desk: Visitor = request.app.state.desks.of(visitor_of(request))
    return desk


OwnVisitor = Annotated[Visitor, Depends(_desk)]


def _sitting(desk: OwnVisitor) -> OpenImage:
    if (sitting := desk.restore()) is None:
        raise _gone()
    return sitting


OwnImage = Annotated[OpenImage, Depends(_sitting)]


def _answer(conversation: str, turn: int, sitting: OwnImage) -> Answer:
    answers = sitting.answers
    if conversation != sitting.inquiry.conversation.id or not 1 <= turn <= len(answers):
        raise _gone()
    return answers[turn - 1]


OwnAnswer = Annotated[Answer, Depends(_answer)]


def _gone() -> HTTPException:
    return HTTPException(404, "That is not part of your conversation. Reload the page.")


def private_routes() -> APIRouter:
    router = APIRouter(prefix="/_")
    router.put("/uploads/{batch}", status_code=204)(_upload)
    router.post("/editor")(_edit)
    turn = "/turns/{conversation}/{turn}"
    endpoints: dict[str, Callable[..., Response]] = {
        "/samples/{name}": _sample,
        "/tiles/{key}/{level}/{x}/{y}": _tile,
        "/zones": _zones,
        "/report": _report,
        "/labels": _labels,
        f"{turn}/boxes": _boxes,
        f"{turn}/charts/{{number}}": _chart,
        f"{turn}/speech": _speech,
        f"{turn}/files/{{name}}": _file,
    }
    for path, endpoint in endpoints.items():
        router.add_api_route(path, endpoint)
    return router


async def _upload(batch: str, name: str, request: Request, desk: OwnVisitor) -> None:
    await run_in_threadpool(desk.uploads.discard_abandoned, desk.state.batches | {batch})
    await desk.uploads.receive(batch, name, request.stream())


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


def _tile(key: str, level: int, x: int, y: int, sitting: OwnImage) -> Response:
    if key != sitting.tiles.key or (content := sitting.tiles.get(level, x, y)) is None:
        raise _gone()
    kind = "image/png" if content.startswith(b"\x89PNG") else "image/jpeg"
    return Response(content, headers=_CACHED, media_type=kind)


def _zones(sitting: OwnImage) -> Response:
    return JSONResponse(zone_features(sitting.inquiry.zones), headers=_FRESH)


def _report(sitting: OwnImage) -> Response:
    if not (path := sitting.folder / REPORT).exists():
        raise _gone()
    return FileResponse(path, headers=_FRESH, filename=REPORT)


def _edit(step: EditorStep, sitting: OwnImage) -> Response:
    return JSONResponse(take_step(sitting, step), headers=_FRESH)


def _labels(label: str, sitting: OwnImage) -> Response:
    content = labels_zip(sitting.inquiry, label)
    return Response(content, headers=_FRESH, media_type="application/zip")


def _boxes(answer: OwnAnswer, sitting: OwnImage) -> Response:
    packed = Evidence.of(sitting.inquiry, answer).packed()
    return Response(packed, headers=_FRESH, media_type="application/octet-stream")


def _chart(number: int, answer: OwnAnswer) -> Response:
    charts = charts_of(answer)
    if not 0 <= number < len(charts):
        raise _gone()
    return Response(charts[number].to_png(), headers=_CACHED, media_type="image/png")


def _speech(conversation: str, turn: int, answer: OwnAnswer, sitting: OwnImage) -> Response:
    if not (path := sitting.folder / f"{conversation}-{turn}.wav").exists():
        sitting.inquiry.speak(answer.text, path)
    return FileResponse(path, headers=_CACHED, media_type="audio/wav")


def _file(
    conversation: str, turn: int, name: str, answer: OwnAnswer, sitting: OwnImage
) -> Response:
    if name not in downloads_for(sitting.inquiry.scene):
        raise _gone()
    content = download(sitting, answer, name, f"{conversation}-{turn}")
    if name == PICTURE:
        return Response(content, headers=_CACHED, media_type="image/png")
    return Response(content, headers=_FRESH, media_type="application/octet-stream")
