"""Showing part of an image to a vision model."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any, TypeVar

from PIL import Image

from skytally.domain.window import Window
from skytally.imagery.image import AerialImage
from skytally.llm.client import parsed
from skytally.llm.protocols import Judge, Message, Model, ModelError, OutOfMemoryError, Request

VIEW_PX = 1_000
_SMALLER_VIEW_PX = 336

T = TypeVar("T")


def view(image: AerialImage, window: Window) -> Image.Image:
    zoom = min(1.0, VIEW_PX / max(window.width, window.height))
    size = (max(1, round(window.width * zoom)), max(1, round(window.height * zoom)))
    return Image.fromarray(image.raster.read(window, size))


def smaller(picture: Image.Image) -> Image.Image:
    reduced = picture.copy()
    reduced.thumbnail((min(_SMALLER_VIEW_PX, max(picture.size) // 2 + 1),) * 2)
    return reduced


def within_memory(look: Callable[[Image.Image], T], picture: Image.Image) -> T:
    try:
        return look(picture)
    except OutOfMemoryError:
        return look(smaller(picture))


def odds(model: Model, picture: Image.Image, questions: Mapping[str, str]) -> dict[str, float]:
    """How likely a yes is to each question. A model that can only write gives 0 or 1."""
    if isinstance(model, Judge):
        return dict(zip(questions, model.judge(picture, list(questions.values())), strict=True))
    schema = closed_object({name: {"type": "boolean"} for name in questions})
    task = f"Answer each question with true or false, in JSON with its key: {json.dumps(questions)}"
    reply = structured(model, Request([Message("user", task)], 80, schema, picture))
    if not all(isinstance(reply.get(name), bool) for name in questions):
        raise ModelError("The vision model's reply did not fit its schema.")
    return {name: float(reply[name]) for name in questions}


def structured(model: Model, request: Request) -> dict[str, Any]:
    with closing(model.stream(request)) as pieces:
        reply = parsed("".join(pieces))
    return reply if isinstance(reply, dict) else {}


def closed_object(properties: Mapping[str, Any]) -> dict[str, Any]:
    required: Sequence[str] = list(properties)
    fields = {"properties": properties, "required": required, "additionalProperties": False}
    return {"type": "object", **fields}
