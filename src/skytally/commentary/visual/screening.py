"""Once for each image: is it an aerial scene, is it usable, and what seems to be in it?"""

from __future__ import annotations

from collections.abc import Generator
from concurrent.futures import Future, wait
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

import numpy as np
from PIL import Image

from skytally.commentary.visual.looking import VIEW_PX, odds, view, within_memory
from skytally.domain.classes import CLASSES, kinds_of
from skytally.domain.events import Progress
from skytally.domain.trace import Step, Trace
from skytally.domain.window import Window
from skytally.downloads.child import in_background
from skytally.imagery.image import AerialImage
from skytally.llm.client import ModelClient
from skytally.llm.pool import VISION_MODEL
from skytally.llm.protocols import Model, ModelError
from skytally.measures.base.wording import listed

METHOD = 1
PATIENCE_S = 4.0
"""How long a served model may hold up a count. A later verdict serves the next question."""

_NAMES = {n: [one.plural for one in kinds_of(n) or [kind]] for n, kind in CLASSES.items()}
QUESTIONS = {
    "aerial": "Is this an aerial image taken from above?",
    **{label: f"Are there {listed(names, 'or')} in this image?" for label, names in _NAMES.items()},
}
DOUBT_BELOW = 0.7
VETO_BELOW = {VISION_MODEL: 0.5}
"""Only for models that ``evals/language/visual.py`` has measured. Any other can only warn."""

_WHOLE_UP_TO_PX = 50_000_000
_GREY_LEVELS = 1.5
_BLANK_LEVELS = 2.0


@dataclass(frozen=True)
class Suitability:
    flaws: tuple[str, ...]
    """Of quality, from the pixels alone."""
    model: str | None = None
    odds: dict[str, float] = field(default_factory=dict)
    """For each of ``QUESTIONS``. Empty when no model has looked."""
    located: bool = False
    """The file has a georeference or a drone's altitude, which outweighs any model."""

    @property
    def doubted(self) -> bool:
        return not self.located and self.odds.get("aerial", 1) < DOUBT_BELOW

    @property
    def vetoed(self) -> bool:
        """Neither aerial, nor showing anything that a detector looks for."""
        return self.doubted and max(self.odds.values()) < VETO_BELOW.get(self.model or "", 0)

    @property
    def warnings(self) -> list[str]:
        doubt = "This may not be an aerial image, in which case the boxes mean nothing."
        return [*([doubt] if self.doubted else []), *self.flaws]


class Screening:
    def __init__(self, image: AerialImage, client: ModelClient) -> None:
        self._image, self._pool, self._notes = image, client.pool, client.notes
        self._pending: Future[dict[str, float]] | None = None
        self._failed = False

    def verdict(self, trace: Trace, *, insist: bool) -> Generator[Progress, None, Suitability]:
        """Unless told to insist, it uses only a model that is at hand."""
        scene = self._image.scene
        located = scene.transform is not None or scene.scale_source == "camera"
        with trace.step("visual", "Is the image suitable?") as step:
            flaws = self._flaws(step)
            asking = insist or not (located or self._failed)
            try:
                found = yield from self._odds(step, asking, insist)
            except ModelError as error:
                self._failed, self._pending, found, step.error = True, None, {}, str(error)
                trace.notes.append(f"Only the image's resolution and pixels were checked. {error}")
            verdict = Suitability(
                flaws, self._pool.name("vision") if found else None, found, located
            )
            step.output = asdict(verdict)
            return verdict

    def _recipe(self, kind: str, **more: Any) -> dict[str, Any]:
        return {"kind": kind, "method": METHOD, "pixel_hash": self._image.scene.pixel_hash, **more}

    def _flaws(self, step: Step) -> tuple[str, ...]:
        flaws = self._notes.recall(self._recipe("quality"))
        step.used("quality check", reused=flaws is not None)
        if flaws is None:
            flaws = _quality(self._image)
            self._notes.keep(self._recipe("quality"), flaws)
        return tuple(flaws)

    def _odds(
        self, step: Step, asking: bool, insist: bool
    ) -> Generator[Progress, None, dict[str, float]]:
        # Kept under the setting, since naming the model that it stands for can take PyTorch.
        recipe = self._recipe("verdict", model=self._pool.choice("vision"))
        found: dict[str, float] | None = self._notes.recall(recipe)
        if found is not None:
            step.used("vision model", reused=True)
            return found
        if not (asking and (insist or self._pool.at_hand("vision"))):
            step.skipped = "A count does not wait for the vision model."
            return {}
        step.used("vision model", reused=False)
        model = yield from self._pool.open("vision")
        yield Progress("visual", "Looking at the image")
        if self._pool.state("vision") == "served":
            self._pending = self._pending or in_background(partial(_asked, model, self._overview()))
            if not wait([self._pending], None if insist else PATIENCE_S).done:
                step.skipped = "The vision model is slow; its verdict will serve later questions."
                return {}
            found = self._pending.result()
        else:
            found = _asked(model, self._overview())
        self._notes.keep(recipe, found)
        return found

    def _overview(self) -> Image.Image:
        scene = self._image.scene
        small = scene.width * scene.height <= _WHOLE_UP_TO_PX
        return view(self._image, self._image.raster.extent if small else _sample(self._image))


def _asked(model: Model, picture: Image.Image) -> dict[str, float]:
    return within_memory(lambda shown: odds(model, shown, QUESTIONS), picture)


def _sample(image: AerialImage) -> Window:
    """A tile of valid ground, since a mosaic is too large to read whole."""
    scene = image.scene
    point = None if scene.footprint.is_empty else scene.footprint.representative_point()
    x, y = (round(point.x), round(point.y)) if point else (0, 0)
    left = max(0, min(x - VIEW_PX // 2, scene.width - VIEW_PX))
    top = max(0, min(y - VIEW_PX // 2, scene.height - VIEW_PX))
    return Window(left, top, min(left + VIEW_PX, scene.width), min(top + VIEW_PX, scene.height))


def _quality(image: AerialImage) -> list[str]:
    window = _sample(image)
    pixels, valid = image.view(window, (window.width, window.height))
    colours = pixels[valid][::7].astype(np.float32)
    if not len(colours):
        return []
    brightness = colours.mean(axis=1)
    whole = window == image.raster.extent
    subject = "The image" if whole else "The middle of the image"
    if brightness.std() < _BLANK_LEVELS:
        return [f"{subject} is almost blank."] if whole else []
    flaws = []
    if np.ptp(colours, axis=1).mean() < _GREY_LEVELS:
        flaws.append(f"{subject} has no colour, and the detectors rely on colour.")
    darkest, brightest = np.percentile(brightness, [10, 90])
    if brightest < 40 or darkest > 240:
        flaws.append(
            f"{subject} is very {'dark' if brightest < 40 else 'pale'}, which hides objects."
        )
    return flaws
