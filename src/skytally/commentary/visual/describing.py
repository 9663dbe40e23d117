"""Impressions of the tiles in a region. They hold no figures and never enter a count."""

from __future__ import annotations

import math
import re
from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from PIL import Image

from skytally.commentary.sentences import finished, has_spelled_figure, split_off
from skytally.commentary.visual.looking import (
    VIEW_PX,
    closed_object,
    odds,
    smaller,
    structured,
    view,
    within_memory,
)
from skytally.domain.events import Progress
from skytally.domain.trace import Trace
from skytally.domain.window import Window
from skytally.imagery.image import AerialImage
from skytally.llm.client import ModelClient
from skytally.llm.protocols import CutOffError, Message, Model, OutOfMemoryError, Request

METHOD = 2
THINGS = {
    "road": "Is there a road in this image?",
    "water": "Is there a river, lake or sea in this image?",
    "building": "Is there a building in this image?",
}
SEEN_FROM = 0.8

_OF_GROUND = "This is an aerial photo of land, seen from above. Describe it in one sentence."
_OF_PHOTO = "Describe this image in one sentence."
_MOST_TOKENS = 48
_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_NOT_ITS_TO_SAY = re.compile(r"\d|\b((un)?healthy|dead|dying|diseased)\b", re.IGNORECASE)
_CAN_POINT = re.compile(r"qwen.*vl|gemini", re.IGNORECASE)
"""Families that are trained to give boxes."""


@dataclass(frozen=True)
class Impression:
    window: Window
    text: str
    things: Sequence[dict[str, Any]]
    """Each has a ``name``, and a ``box`` in the image's pixels or None."""


def tiles_in(ground: shapely.Geometry, budget: int) -> tuple[list[Window], int]:
    """At most ``budget`` tiles, spread over the ground; and how many it has in all."""
    if ground.is_empty:
        return [], 0
    x0, y0, x1, y1 = ground.bounds
    xs, ys = (
        np.linspace(low, high, math.ceil((high - low) / VIEW_PX) + 1).round().astype(int).tolist()
        for low, high in ((math.floor(x0), math.ceil(x1)), (math.floor(y0), math.ceil(y1)))
    )
    grid = [
        Window(left, top, right, bottom)
        for top, bottom in pairwise(ys)
        for left, right in pairwise(xs)
    ]
    shapely.prepare(ground)
    centres = np.array([((w.left + w.right) / 2, (w.top + w.bottom) / 2) for w in grid])
    inside = shapely.intersects_xy(ground, centres)
    tiles = [tile for tile, kept in zip(grid, inside, strict=True) if kept or not inside.any()]
    picks = np.linspace(0, len(tiles) - 1, min(budget, len(tiles))).round().astype(int)
    return [tiles[at] for at in picks], len(tiles)


class Describing:
    def __init__(self, image: AerialImage, client: ModelClient) -> None:
        self._image, self._client = image, client

    def stored(self, window: Window, aerial: bool) -> Impression | None:
        kept = self._client.notes.recall(self._recipe(window, aerial))
        return Impression(window, kept["text"], kept["things"]) if kept else None

    def impressions(
        self, windows: Sequence[Window], aerial: bool, trace: Trace
    ) -> Generator[Progress, None, list[Impression]]:
        found = []
        for done, window in enumerate(windows):
            impression = self.stored(window, aerial)
            trace.steps[-1].used("describe tile", reused=bool(impression), window=window)
            if impression is None:
                doing = Progress("visual", "Describing tiles", done, len(windows))
                impression = yield from self._looked_at(window, aerial, doing, trace)
                self._client.notes.keep(self._recipe(window, aerial), asdict(impression))
            found.append(impression)
        return found

    def _recipe(self, window: Window, aerial: bool) -> dict[str, Any]:
        return {
            "kind": "impression",
            "method": METHOD,
            "pixel_hash": self._image.scene.pixel_hash,
            "model": self._client.pool.choice("vision"),
            "view": [*window, aerial],
        }

    def _looked_at(
        self, window: Window, aerial: bool, doing: Progress, trace: Trace
    ) -> Generator[Progress, None, Impression]:
        model = yield from self._client.pool.open("vision")
        yield doing
        picture = view(self._image, window)
        task = [Message("user", _OF_GROUND if aerial else _OF_PHOTO)]
        request = Request(task, _MOST_TOKENS, picture=picture)
        try:
            text = yield from self._described(request, doing, trace)
        except OutOfMemoryError:
            request = replace(request, picture=smaller(picture))
            text = yield from self._described(request, doing, trace)
        things = self._things(model, picture, window) if aerial else []
        return Impression(window, text, things)

    def _described(
        self, request: Request, doing: Progress, trace: Trace
    ) -> Generator[Progress, None, str]:
        try:
            reply = yield from self._client.reply("vision", request, doing, trace)
        except CutOffError as error:
            if not error.said:
                raise
            # A small model often runs on. Without a whole sentence, show that it broke off.
            clauses = error.said.rpartition(", " if ", " in error.said else " ")[0]
            return _sayable(split_off(error.said)[0] or finished(f"{clauses}..."))
        # It may leave out the full stop.
        return _sayable(split_off(f"{reply}\n")[0] or finished(f"{reply}."))

    def _things(self, model: Model, picture: Image.Image, window: Window) -> list[dict[str, Any]]:
        if _CAN_POINT.search(self._client.pool.name("vision") or ""):
            try:
                return _located(model, picture, window)
            except OutOfMemoryError:
                picture = smaller(picture)
            except CutOffError:
                pass  # the closed questions need a shorter reply
        likely = within_memory(lambda shown: odds(model, shown, THINGS), picture)
        return [{"name": name, "box": None} for name in THINGS if likely[name] >= SEEN_FROM]


def _sayable(sentences: Sequence[str]) -> str:
    safe = [s for s in sentences if not (_NOT_ITS_TO_SAY.search(s) or has_spelled_figure(s))]
    return " ".join(dict.fromkeys(safe[:2]))


def _located(model: Model, picture: Image.Image, window: Window) -> list[dict[str, Any]]:
    fields = {
        "name": {"enum": list(THINGS)},
        **{corner: {"type": "integer"} for corner in _CORNERS},
    }
    schema = closed_object({"seen": {"type": "array", "items": closed_object(fields)}})
    task = (
        f"Locate up to 5 of these, if any: {', '.join(THINGS)}. Reply in JSON as "
        '{"seen":[{"name":"road","xmin":0,"ymin":0,"xmax":1000,"ymax":1000}]}.'
    )
    # At this size, models that answer in pixels and those that answer in thousandths agree.
    square = picture.resize((1000, 1000))
    seen = structured(model, Request([Message("user", task)], 220, schema, square)).get("seen")
    things = []
    for one in seen if isinstance(seen, list) else ():
        if isinstance(one, dict) and one.get("name") in list(THINGS):
            things.append({"name": one["name"], "box": _placed(one, window)})
    return things


def _placed(given: dict[str, Any], window: Window) -> list[int] | None:
    if not all(isinstance(given.get(corner), int | float) for corner in _CORNERS):
        return None
    x0, y0, x1, y1 = (given[corner] / 1000 for corner in _CORNERS)
    if not (0 <= x0 < x1 <= 1.01 and 0 <= y0 < y1 <= 1.01):
        return None
    xs = [window.left + round(min(x, 1) * window.width) for x in (x0, x1)]
    ys = [window.top + round(min(y, 1) * window.height) for y in (y0, y1)]
    return [xs[0], ys[0], xs[1], ys[1]]
