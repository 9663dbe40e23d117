"""Boxes from detectors: found once, stored, and filtered from then on.

Three results build on each other, so a change redoes only what it touches: the raw boxes of each
window (pixels, weights, tiling), the merged boxes of one class (IoU threshold, mask, area), and
the health of those (classifier).
"""

from __future__ import annotations

import hashlib
from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import cast

import numpy as np
import shapely

from skytally.detection.catalogue import Catalogue
from skytally.detection.colours import check_colours, health_obstacle
from skytally.detection.deepforest.choices import HEALTH
from skytally.detection.detector import Detector, DetectorProfile, ModelIdentity, WindowBoxes
from skytally.detection.health import health_codes
from skytally.detection.seams import joined_canopy, merge, merge_as_deepforest, suppress_all
from skytally.detection.taught import TaughtDetector
from skytally.detection.tiler import lots
from skytally.detection.tiling import Tiling, check_resolution, plan_tiling
from skytally.detection.visiting import visits
from skytally.domain.arrays import Floats
from skytally.domain.canopy import Canopy
from skytally.domain.classes import TREE
from skytally.domain.detections import first_ids
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, Need, NotFoundYetError
from skytally.domain.outlines import Rays
from skytally.domain.provenance import DetectedProvenance, ModelProvenance
from skytally.domain.scene import Scene
from skytally.errors import InputError, WeightsUnavailableError
from skytally.imagery.image import AerialImage
from skytally.imagery.raster import Raster
from skytally.settings import Settings
from skytally.sources.cluster import ClusterRunner
from skytally.sources.runners import LocalRunner, Parts, Runner, complete
from skytally.sources.running_tally import RunningTally
from skytally.sources.scales import Scales
from skytally.store.evidence import StoredBoxes, detected_parts
from skytally.store.results import Recipe, key_of

METHOD = 4
"""Raise it when the same recipe would give other boxes, so that stored ones are not reused."""

_FEW_WINDOWS = 16
"""A job this small is done whole, even for a question about a part of it."""
_CONTEXT_PX = 300
"""How far, in the detector's pixels, a box beyond an area can affect the boxes within it."""


@dataclass(frozen=True)
class _Job:
    label: str
    scene: Scene
    detector: Detector
    tiling: Tiling
    iou_threshold: float
    exact: bool
    min_score: float

    def counted(self, found: WindowBoxes) -> WindowBoxes:
        """Of one window."""
        own = found.classes == self.detector.profile.labels.index(self.label)
        found = found.only(own & (found.scores >= self.min_score))
        return found.only(suppress_all(found.boxes, found.scores, self.iou_threshold))

    @property
    def windows_recipe(self) -> Recipe:
        tiling = self.tiling
        return {
            "kind": "windows",
            "method": METHOD,
            "pixel_hash": self.scene.pixel_hash,
            "model": asdict(self.detector.identity),
            "score_floor": self.detector.profile.score_floor,
            "window_iou": self.detector.profile.window_iou,
            "capped": self.detector.profile.capped,
            "starts": _digest(repr((tiling.lefts, tiling.tops)).encode()),
            "shape": [tiling.span, tiling.size, tiling.padded, asdict(tiling.turn)],
            "exact": self.exact,
        }

    def boxes_recipe(self, positions: Sequence[int]) -> Recipe:
        return {
            **self.windows_recipe,
            "kind": "boxes",
            "label": self.label,
            "iou_threshold": float(self.iou_threshold),
            "footprint": _digest(self.scene.footprint.wkb),
            "windows": _digest(repr(list(positions)).encode()),
        }


class DetectedBoxes:
    detects = True

    def __init__(
        self, raster: Raster, catalogue: Catalogue, stored: StoredBoxes, settings: Settings
    ) -> None:
        self._runner: Runner = (
            ClusterRunner(raster, catalogue, settings)
            if settings.scheduler
            else LocalRunner(raster, catalogue)
        )
        self._raster, self._catalogue = raster, catalogue
        self._stored, self._results = stored, stored.results
        self._settings = settings

    @property
    def labels(self) -> tuple[str, ...]:
        return self._catalogue.labels

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        self._raster.check()  # stored boxes are not those of what the file holds now
        settings = self._settings.overridden(**need.settings) if need.settings else self._settings
        _unless_stored_only(need, self._catalogue.needs_download(need.label))
        detector = self._catalogue.detector(need.label)
        if isinstance(detector, TaughtDetector):
            # It knows its animals only at one size, so it is never run unscaled.
            settings = settings.model_copy(update={"exact": False, "patch_size": None})
        scales = Scales(AerialImage(scene, self._raster), self._results, settings, need.stored_only)
        spectrum = self._raster.bands.spectrum
        of_colour = check_colours(spectrum, scene.pixel_hash, detector, settings.force)
        profile, caveats = scales.profile_for(detector)
        caveats += [*of_colour, *check_resolution(scene, profile, settings)]
        iou = profile.iou_threshold if settings.iou_threshold is None else settings.iou_threshold
        min_score = profile.min_score if settings.min_score is None else settings.min_score
        if min_score < profile.score_floor:
            caveats.append(f"The detector keeps no box with a score under {profile.score_floor:g}.")
        tiling = plan_tiling(scene, profile, settings)
        job = _Job(need.label, scene, detector, tiling, iou, settings.exact, min_score)
        key, reused = yield from self._boxes(job, need)
        provenance: DetectedProvenance = {
            "source": "detector",
            **_model_provenance(detector.identity, reused),  # type: ignore[typeddict-item]
            "settings": {
                "patch_size": tiling.patch_size,
                "patch_overlap": tiling.patch_overlap,
                "iou_threshold": iou,
                "min_score": min_score,
                "exact": settings.exact,
            },
            "results": [key],
            "first_id": first_ids([*self.labels, need.label])[need.label],
        }
        if isinstance(detector, TaughtDetector):
            provenance["object_px"] = round(
                detector.manifest.animal_px * tiling.span[0] / tiling.size[0], 1
            )
        health_caveats: tuple[str, ...] = ()
        if need.label == TREE and (need.health or settings.health):
            health_caveats = yield from self._add_health(need, scene, provenance, profile)
        return Layer(
            need.label,
            self._stored.boxes(need.label, provenance),
            provenance,
            profile.score_floor,
            (*detector.caveats, *caveats),
            health_caveats,
            canopy=self._stored.canopy(key),
        )

    def _boxes(self, job: _Job, need: Need) -> Generator[Progress, None, tuple[str, bool]]:
        """Stores the merged boxes if need be: their key, and whether no model had to run."""
        positions = job.tiling.touching(job.scene.footprint)
        whole = key_of(job.boxes_recipe(positions))
        if self._results.has(whole):
            return whole, True
        if (area := need.area) is not None and len(positions) > _FEW_WINDOWS:
            context = _CONTEXT_PX * job.tiling.span[0] / job.tiling.size[0]
            positions = sorted({*positions} & {*job.tiling.touching(area.buffer(context))})
        recipe = job.boxes_recipe(positions)
        if self._results.has(key_of(recipe)):
            return key_of(recipe), True

        _unless_stored_only(need)
        work = partial(self._runner.windows, job.label, job.tiling)
        task = Progress("detection", f"Detecting: {job.label.lower()}")
        detect = partial(complete, self._results, job.windows_recipe, work=work, task=task)
        if tally := self._tally(job, need, positions):
            order = [position for run in tally.runs for position in run]
            parts, reused = yield from detect(order, with_news=tally)
        else:
            parts, reused = yield from detect(positions)
        rows, rays, canopy = self._merged(job, parts)
        self._results.add(recipe, detected_parts(rows, rays, canopy))
        self._results.make_room(self._settings.cache_gb)
        if tally and not reused:
            counted = rows[rows[:, 4] >= job.min_score]
            yield tally.settled(task, (counted[:, :2] + counted[:, 2:4]) / 2)
        return key_of(recipe), reused

    def _tally(self, job: _Job, need: Need, positions: Sequence[int]) -> RunningTally | None:
        # With --exact, the pieces of a cut crown stay apart, in numbers that no window can tell.
        if len(positions) <= _FEW_WINDOWS or job.exact or not need.estimated:
            return None
        if not (runs := visits(self._raster, job.tiling, job.detector.profile, positions)):
            return None
        whole, footprint = need.area is None, job.scene.footprint
        ground = footprint if whole else footprint & need.area
        return RunningTally(job.label, self._raster, job.tiling, runs, ground, whole, job.counted)

    def _merged(self, job: _Job, parts: Parts) -> tuple[Floats, Rays | None, Canopy | None]:
        """Rows of a box and its score, their outlines, and the canopy."""
        found = {at: WindowBoxes.unpacked(parts[at]) for at in sorted(parts)}
        if sum(len(one.scores) for one in found.values()) > self._settings.max_boxes:
            raise InputError(
                f"The detector found more than the limit of {self._settings.max_boxes:,} boxes. "
                "Raise it with SKYTALLY_MAX_BOXES; the finished windows are stored."
            )
        wanted = job.detector.profile.labels.index(job.label)
        if job.exact:
            boxes, scores, _, rays, _ = merge_as_deepforest(found, wanted, job.iou_threshold)
        else:
            boxes, scores, _, rays, _ = merge(found, job.tiling, wanted, job.iou_threshold)
        if job.detector.profile.points:
            boxes = np.tile((boxes[:, :2] + boxes[:, 2:]) / 2, 2)
        # Rounded as exports are, so that a file read back gives the same answers.
        rows = np.column_stack([boxes.round(2), scores.round(4)])
        centres = (rows[:, :2] + rows[:, 2:4]) / 2
        on_ground = shapely.intersects_xy(job.scene.footprint, centres)
        rays = None if rays is None else rays[on_ground]
        return rows[on_ground], rays, joined_canopy(found, job.tiling)

    def _add_health(
        self, need: Need, scene: Scene, provenance: DetectedProvenance, profile: DetectorProfile
    ) -> Generator[Progress, None, tuple[str, ...]]:
        """Stores the crowns' health, records it in ``provenance``, and returns its caveats."""
        if obstacle := health_obstacle(self._raster.bands.spectrum):
            return (obstacle,)
        if self._settings.health is False:
            return ("Alive/dead classification is switched off; --health turns it on.",)
        _unless_stored_only(need, self._catalogue.needs_download(HEALTH))
        try:
            classifier = self._catalogue.health_classifier()
        except WeightsUnavailableError as error:
            return (str(error),)
        recipe = {
            "kind": "health",
            "method": METHOD,
            "boxes": provenance["results"][0],
            "model": asdict(classifier.identity),
            "gsd_m": scene.gsd_m,
            "rule": (rule := (classifier.unsure_margin, profile.sure_score)),
        }
        reused = self._results.has(key_of(recipe))
        if not reused:
            _unless_stored_only(need)
            found = self._stored.boxes(need.label, provenance)
            rows = lots(found.boxes)
            work = partial(self._runner.health, scene, found.boxes)
            task = Progress("health", "Telling dead from alive")
            in_lots = {**recipe, "kind": "health lots"}
            parts, _ = yield from complete(self._results, in_lots, range(len(rows)), work, task)
            margins = np.zeros(len(found))
            for position, own in parts.items():
                margins[rows[position]] = own
            self._results.add(recipe, {0: health_codes(margins, found.scores, *rule)})
        provenance["results"].append(key_of(recipe))
        provenance["health"] = _model_provenance(classifier.identity, reused)
        return classifier.caveats


def _unless_stored_only(need: Need, costly: bool = True) -> None:
    if costly and need.stored_only:
        raise NotFoundYetError


def _model_provenance(identity: ModelIdentity, reused: bool) -> ModelProvenance:
    return cast(ModelProvenance, {**asdict(identity), "reused": reused})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
