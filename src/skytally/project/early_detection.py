"""Starts detection while a large file is read through, so that an estimate need not wait for that.

The windows are stored under a stand-in for the file's hash, and take the real one once it is known.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing, suppress

import shapely

from skytally.detection.catalogue import Catalogue
from skytally.domain.classes import TREE, Classes
from skytally.domain.events import Progress, finished
from skytally.domain.layer import BoxSource, Need
from skytally.domain.scene import Scene
from skytally.domain.trace import Trace
from skytally.errors import SkytallyError
from skytally.geometry.regions import Regions
from skytally.imagery.image import described, scan_once, stand_in_hash
from skytally.imagery.raster import Raster
from skytally.imagery.scan import Scan
from skytally.project.project import Files
from skytally.settings import Settings
from skytally.sources.detected import DetectedBoxes
from skytally.store.database import Database
from skytally.store.evidence import StoredBoxes
from skytally.store.results import Results, Scans
from skytally.turn.needs import needs

Wanted = Callable[[Scene, BoxSource, Classes, Settings], Need | None]
"""What is about to be asked for."""


def is_slow_to_open(files: Files, settings: Settings) -> bool:
    """And a detector on this machine is to search it."""
    if files.detections or files.frame is not None or settings.scheduler:
        return False
    if files.photos or not files.image.is_file():
        return False
    with closing(_raster(files, settings)) as raster, closing(Database(settings.home)) as database:
        return stand_in_hash(raster, Scans(database)) is not None


def detect_while_reading(
    files: Files, settings: Settings, catalogue: Catalogue, wanted: Wanted
) -> Generator[Progress, None, None]:
    """Afterwards the image opens at once, and its detection goes on from where this stopped."""
    if not is_slow_to_open(files, settings):
        return
    with closing(_raster(files, settings)) as raster, closing(Database(settings.home)) as database:
        scans = Scans(database)
        source = DetectedBoxes(raster, catalogue, StoredBoxes(Results(database)), settings)
        unread = Scan(stand_in_hash(raster, scans) or "", shapely.box(*raster.extent), None, ())
        scene = described(raster, unread, settings.gsd)

        def detect() -> Generator[Progress, None, None]:
            # Whatever is wrong will be said by the question itself, in its turn.
            with suppress(SkytallyError):
                classes = Classes.detected(source.labels, catalogue.chosen_labels)
                if need := wanted(scene, source, classes, settings):
                    yield from source.fetch(scene, need)

        with closing(scan_once(raster, settings.bands, scans)) as strips, closing(detect()) as run:
            first = next(strips, None)  # values of over 8 bits have been scaled by now
            for event in run if first else ():
                yield event
                if _has_a_figure(event) and next(strips, None) is None:
                    return
            yield from strips


def asked_by(question: str) -> Wanted:
    """As the grammar alone reads it."""
    from skytally.turn.orchestrator import Orchestrator

    def wanted(scene: Scene, source: BoxSource, classes: Classes, given: Settings) -> Need | None:
        if len(question) > given.max_question_length:
            return None
        planner = Orchestrator(scene, source, (), given, classes=classes).planner
        plan = finished(planner.plan(question, [], Trace()), lambda _: None)
        if plan.action != "compute" or plan.gsd:
            return None
        first = needs(plan, classes.distinct, Regions(scene, ()))[:1]
        return Need(first[0].label, area=first[0].area, settings=plan.settings) if first else None

    return wanted


def named(what: str | None) -> Wanted:
    """With no name, the user's own class, or else trees."""

    def wanted(_scene: Scene, _source: BoxSource, classes: Classes, _: Settings) -> Need | None:
        return next(map(Need, classes.named(what or next(iter(classes.given), TREE))), None)

    return wanted


def _has_a_figure(event: Progress) -> bool:
    """Or has had its chance of one: where little is found, the first estimate comes late."""
    return event.estimate is not None or 10 * (event.done or 0) > (event.total or 0) > 0


def _raster(files: Files, settings: Settings) -> Raster:
    return Raster(files.image, settings.bands, settings.max_pixels, not files.uploaded)
