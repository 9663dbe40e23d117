"""The scale at which a detector is shown an image, where the things in it have a say in that."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

import numpy as np

from skytally.detection.apparent_scale import better_zoom
from skytally.detection.bundled import BundledDetector
from skytally.detection.crown_scale import crown_zoom, zoomed
from skytally.detection.deepforest.models import DeepForestDetector
from skytally.detection.detector import Detector, DetectorProfile
from skytally.detection.taught import TaughtDetector
from skytally.detection.tiling import plan_tiling
from skytally.domain.layer import NotFoundYetError
from skytally.imagery.image import AerialImage
from skytally.settings import Settings
from skytally.store.results import Results, key_of

METHOD = 2
_ESTIMATED = (
    "The scale is unknown, so the size of the crowns was estimated from the image; "
    "--gsd gives the scale."
)


@dataclass(frozen=True)
class Scales:
    image: AerialImage
    results: Results
    settings: Settings
    stored_only: bool

    def profile_for(self, detector: Detector) -> tuple[DetectorProfile, list[str]]:
        """And what an answer should say about it."""
        if isinstance(detector, TaughtDetector):
            return self._of_animals(detector)
        profile, unscaled = detector.profile, self.image.scene.gsd_m is None
        if (judge := self._judge_of_crowns(detector)) is None:
            return profile, []
        factor = self._stored(judge, lambda: crown_zoom(self.image, judge) or 0)
        if not factor:
            return profile, []
        profile = zoomed(profile, factor)
        return (replace(profile, gsd_m=None), [_ESTIMATED]) if unscaled else (profile, [])

    def _judge_of_crowns(self, detector: Detector) -> BundledDetector | None:
        """A model that was trained on a site keeps that site's scale."""
        gsd_m, limit = self.image.scene.gsd_m, detector.profile.coarsest_gsd_m
        if self.settings.exact or (gsd_m and limit and max(gsd_m) > limit):
            return None
        if isinstance(detector, BundledDetector):
            return detector if detector.manifest.any_scale else None
        of_crowns = isinstance(detector, DeepForestDetector) and not detector.checkpoint.trained
        guessed = gsd_m is None and self.settings.patch_size is None
        return BundledDetector("auto") if of_crowns and guessed and detector.profile.gsd_m else None

    def _of_animals(self, detector: TaughtDetector) -> tuple[DetectorProfile, list[str]]:
        """Unless this image and the taught ones both have a scale, the animals give it."""
        scene = self.image.scene
        if scene.gsd_m and detector.profile.gsd_m:
            return detector.profile, []
        profile = replace(detector.profile, gsd_m=None, coarsest_gsd_m=None)
        if zoom := detector.manifest.zooms.get(scene.pixel_hash):
            return replace(profile, zoom=zoom), []
        plain = self.settings.model_copy(update={"patch_overlap": None})
        factor = self._stored(
            detector, lambda: better_zoom(self.image, plan_tiling(scene, profile, plain), detector)
        )
        if factor == 1:
            return profile, []
        caveat = f"The animals here look {1 / factor:.2g} times the size of those taught."
        return zoomed(profile, factor), [caveat]

    def _stored(self, detector: Detector, find: Callable[[], float]) -> float:
        scene = self.image.scene
        recipe: dict[str, object] = {
            "kind": "zoom",
            "method": METHOD,
            "pixel_hash": scene.pixel_hash,
            "gsd_m": scene.gsd_m,
            "model": asdict(detector.identity),
            "zoom": detector.profile.zoom,
        }
        if scene.footprint.area < scene.width * scene.height:  # only valid ground is looked at
            recipe["ground_px"] = scene.footprint.area
        if not (stored := self.results.get(key_of(recipe))):
            if self.stored_only:
                raise NotFoundYetError
            self.results.add(recipe, stored := {0: np.array([find()])})
        return float(stored[0][0])
