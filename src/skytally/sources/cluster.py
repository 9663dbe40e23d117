"""Spreads a model's work over Dask workers. They read the image; the client alone stores."""

from __future__ import annotations

import logging
import math
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from skytally import extras
from skytally.detection.catalogue import Catalogue
from skytally.detection.deepforest.choices import HEALTH
from skytally.detection.detector import ModelIdentity
from skytally.detection.tiler import lots
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats
from skytally.domain.events import finished
from skytally.domain.scene import Scene
from skytally.errors import InputError, SkytallyError
from skytally.imagery.levels import Levels
from skytally.imagery.raster import Raster
from skytally.imagery.scan import Scan, scan
from skytally.settings import Settings
from skytally.sources.runners import LocalRunner, Parts
from skytally.version import VERSION

log = logging.getLogger(__name__)

_TASK_PIXELS = 8_000_000
_LOTS_IN_A_TASK = 8
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class _Assignment:
    """What a worker needs in order to see the client's pixels with the client's model."""

    version: str
    path: Path
    stamps: str
    pixel_hash: str
    bands: str | None
    levels: Levels | None
    model: str
    identity: ModelIdentity
    settings: tuple[tuple[str, Any], ...]


class ClusterRunner:
    def __init__(self, raster: Raster, catalogue: Catalogue, settings: Settings) -> None:
        self._raster = raster
        self._catalogue = catalogue
        self._settings = settings

    def windows(
        self, label: str, tiling: Tiling, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        step = max(1, _TASK_PIXELS // math.prod(tiling.size))
        tasks = [(tiling, positions[at : at + step]) for at in range(0, len(positions), step)]
        return self._spread(_detect, label, tasks)

    def health(
        self, scene: Scene, boxes: Floats, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        rows = lots(boxes)
        groups = (
            positions[i : i + _LOTS_IN_A_TASK] for i in range(0, len(positions), _LOTS_IN_A_TASK)
        )
        tasks = [(scene, {at: boxes[rows[at]] for at in group}) for group in groups]
        return self._spread(_classify, HEALTH, tasks)

    def _spread(
        self, work: Callable[..., Parts], model: str, tasks: Sequence[tuple[Any, ...]]
    ) -> Generator[Parts, None, None]:
        self._raster.check()
        assignment = self._assignment(model)
        with _connected(str(self._settings.scheduler)) as client:
            from distributed import as_completed

            if not client.nthreads():
                log.info("The scheduler has no workers yet; waiting for one.")
            futures = (client.submit(work, assignment, *task, pure=False) for task in tasks)
            for future in as_completed(futures, loop=client.loop):
                self._raster.check()  # if the image has changed, that is the cause to name
                parts = future.result()
                future.release()
                yield parts

    def _assignment(self, model: str) -> _Assignment:
        raster, identity = self._raster, self._catalogue.model(model).identity
        choices = (choice.strip().rpartition("=") for choice in self._settings.weights.split(","))
        # A worker has its own working folder, and must not settle on another precision.
        weights = ",".join(
            name + mark + (str(Path(source).absolute()) if Path(source).is_dir() else source)
            for name, mark, source in choices
        )
        settings = {"weights": weights, "exact": self._settings.exact, "device": identity.device}
        if identity.precision in ("f32", "bf16", "int8"):
            settings["precision"] = identity.precision
        image = (raster.stamps.key, raster.pixel_hash, self._settings.bands, raster.levels)
        return _Assignment(VERSION, raster.path, *image, model, identity, tuple(settings.items()))


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    extras.require("cluster", "--scheduler")
    import distributed

    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SkytallyError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`."
        ) from error
    with closing(client):
        try:
            yield client
        except (distributed.KilledWorker, distributed.CancelledError, OSError) as error:
            raise SkytallyError(
                f"The cluster at {address} failed ({error}). Finished work is stored; run the "
                "same command again to go on."
            ) from error


def _same_image(job: _Assignment, scans: dict[tuple[str, str | None], Scan]) -> Raster:
    """A worker whose stamps are not the client's, as with its own copy, hashes the pixels once."""
    raster = Raster(job.path, job.bands, math.inf)
    if raster.stamps.key == job.stamps:
        raster.levels = job.levels
    else:
        if (key := (raster.stamps.key, job.bands)) not in scans:
            scans[key] = finished(scan(raster), lambda _: None)
        if scans[key].pixel_hash != job.pixel_hash:
            raise InputError("Its pixels are not the client's.")
        raster.levels = scans[key].levels
    raster.reopen = partial(_same_image, job, scans)
    return raster


@contextmanager
def _on_worker(job: _Assignment) -> Iterator[LocalRunner]:
    from distributed import get_worker

    if job.version != VERSION:
        raise SkytallyError(f"A worker has Skytally {VERSION}; install {job.version} there.")
    # Kept on the worker, so that a model loads once for all its tasks and threads.
    lock, catalogues, scans = vars(get_worker()).setdefault("skytally", (threading.Lock(), {}, {}))
    with lock:
        if job.settings not in catalogues:
            catalogues[job.settings] = Catalogue(Settings.load(**dict(job.settings)))
        catalogue = catalogues[job.settings]
    if (own := catalogue.model(job.model).identity) != job.identity:
        raise SkytallyError(
            f"A worker has {own.weights} at {own.revision}, not {job.identity.weights} at "
            f"{job.identity.revision}. Give every machine the same weights."
        )
    try:
        raster = _same_image(job, scans)
    except InputError as error:
        raise SkytallyError(
            f"A worker does not see the same {job.path}. Put it on shared storage."
        ) from error
    with closing(raster):
        yield LocalRunner(raster, catalogue)


def _detect(job: _Assignment, tiling: Tiling, positions: list[int]) -> Parts:
    with _on_worker(job) as runner:
        batches = runner.windows(job.model, tiling, positions)
        return {position: rows for batch in batches for position, rows in batch.items()}


def _classify(job: _Assignment, scene: Scene, crowns: dict[int, Floats]) -> Parts:
    with _on_worker(job) as runner:
        # One lot's boxes are already in order, so they make lot 0 of their own.
        return {
            at: lot[0] for at, boxes in crowns.items() for lot in runner.health(scene, boxes, [0])
        }
