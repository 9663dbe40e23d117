"""Places a flight's photos, step by step, and refuses where the result would not bear a total.

Each photo's features, each pair's tie and each photo's heights are stored as they are found, so
a run that is stopped goes on from there.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import Any

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats
from skytally.domain.events import Progress, Report, finished
from skytally.domain.photos import Placement, Surface
from skytally.errors import InputError
from skytally.flight import features, surface, ties
from skytally.flight.adjustment import Cameras, adjusted
from skytally.flight.exposure import gains_for
from skytally.flight.features import Features, features_of
from skytally.flight.grouping import connected
from skytally.flight.headers import on_the_map
from skytally.flight.joins import disagreement, disputed_share, shares_of_ground
from skytally.flight.layout import Fit, Layout, laid_out
from skytally.flight.members import THREADS, Member, Opener
from skytally.flight.ties import Tie
from skytally.flight.views import Views
from skytally.formats.files import some_of
from skytally.sources.runners import Parts, complete
from skytally.store.results import Recipe, Results, key_of

BLURRED, UNMATCHED = "blurred", "sharing no features with the others"
_BLURRED = 0.3
"""Of the flight's usual sharpness."""
_MOST_LOST = 0.25
_MOST_FALSE, _MOST_OUT_OF_REACH = 0.3, 0.1
_WORST_FIT = 0.015
"""Of a photo's width."""
_WORST_GPS_M = 20
_MISPLACED = "The photos' positions do not agree with what they show"
_WIDEST_SCALES = 1.8
_FEATURES_IN_MEMORY = 128


class PhotoPlacer:
    def __init__(self, opener: Opener, results: Results, report: Report) -> None:
        self._opener, self._results, self._report = opener, results, report
        self._features = lru_cache(_FEATURES_IN_MEMORY)(self._stored_features)

    def place(self, photos: Sequence[Member]) -> Layout:
        sharpness = self._parts("features", photos, self._sharpness, "Finding features")
        usual = np.median(sharpness)
        sharp = [p for p, own in zip(photos, sharpness, strict=True) if own >= _BLURRED * usual]
        kept, tied = _joined(sharp, self._ties(sharp))
        headers = [photo.header for photo in kept]
        crs, places = on_the_map(headers)
        origin = places.mean(axis=0).round()
        gps = (places - origin) * (1, -1)
        self._report(Progress("placing", "Adjusting the photos together"))
        cameras = adjusted(headers, gps, tied)
        gsd = _usual_gsd(cameras)
        placements = cameras.placements(gsd)
        tied = _true_ties(kept, tied, placements)
        _refuse_steep_ground(placements, [_level(tie, placements) for tie in tied])
        views = Views(placements, lambda at: self._features(kept[at]).thumbnail)
        found = self._surface(kept, views, tied)
        gaps = gsd * _gaps(placements, found, tied)
        unlike = disagreement(views, found)
        fit = Fit(
            typical=np.median(gaps),
            worst=np.percentile(gaps, 90),
            gps=np.median(np.hypot(*(cameras.poses[:, :2] - gps).T)),
            disputed=disputed_share(unlike),
            scale=cameras.scale_error,
        )
        if fit.typical > _WORST_FIT * gsd * max(headers[0].size):
            raise _defeated(
                f"Neighbouring photos disagree by {fit.typical:.1f} m, as they do over steep ground"
            )
        if fit.gps > _WORST_GPS_M:
            raise _defeated(_MISPLACED)
        to_map = Affine(gsd, 0, origin[0], 0, -gsd, origin[1])
        keys, footprints = [p.key for p in kept], [p.scene.footprint for p in kept]
        gains = gains_for(len(kept), tied).tolist()
        layout = laid_out(
            keys, footprints, placements, found, crs, to_map, gains, shares_of_ground(views, unlike)
        )
        reasons = {p.key: BLURRED for p in photos} | {p.key: UNMATCHED for p in sharp}
        left_out = {key: reasons[key] for key in sorted(set(reasons) - set(keys))}
        return layout.but(fit=fit, left_out=left_out)

    def _sharpness(self, photo: Member) -> Floats:
        return self._features(photo).sharpness

    def _stored_features(self, photo: Member) -> Features:
        recipe = {"kind": "features", "method": features.METHOD, "pixels": photo.scene.pixel_hash}
        if not self._results.has(key_of(recipe)):
            with self._opener.opened(photo) as image:
                self._results.add(recipe, dict(enumerate(features_of(image))))
        return Features(*self._results.whole(key_of(recipe)))

    def _ties(self, photos: Sequence[Member]) -> list[Tie]:
        if len(photos) < 2:
            return []
        places = dict(zip(photos, on_the_map([photo.header for photo in photos])[1], strict=True))
        pairs = ties.neighbours(np.array(list(places.values())))

        def shared(pair: tuple[Member, Member]) -> Floats:
            first, second = map(self._features, pair)
            apart = math.dist(places[pair[0]], places[pair[1]])
            return ties.shared(first, second, [one.header for one in pair], apart)

        both = [(photos[first], photos[second]) for first, second in pairs]
        found = self._parts("ties", both, shared, "Matching neighbours")
        return [Tie(*pair, rows) for pair, rows in zip(pairs, found, strict=True) if len(rows)]

    def _surface(self, photos: Sequence[Member], views: Views, tied: Sequence[Tie]) -> Surface:
        placements = views.placements
        around: list[dict[int, float]] = [{} for _ in photos]
        for tie in tied:
            around[tie.first][tie.second] = around[tie.second][tie.first] = _level(tie, placements)
        jobs = [(photo, at, placements[at].to_plane.tolist()) for at, photo in enumerate(photos)]
        found = self._parts(
            "heights",
            jobs,
            lambda job: surface.heights_round(views, job[1], around[job[1]]),
            "Joining the photos",
        )
        return surface.surface_of(views, found)

    def _parts(
        self, kind: str, jobs: Sequence[Any], do: Callable[[Any], NDArray[Any]], message: str
    ) -> list[NDArray[Any]]:
        def work(missing: Sequence[int]) -> Generator[Parts, None, None]:
            done = overlapped(lambda at: {at: do(jobs[at])}, ([at] for at in missing), THREADS)
            with closing(done):
                yield from done

        recipe: Recipe = {
            "kind": f"flight {kind}",
            "method": [features.METHOD, ties.METHOD, surface.METHOD],
            "jobs": key_of({"jobs": _plain(jobs)}),
        }
        steps = complete(
            self._results, recipe, range(len(jobs)), work, Progress("placing", message)
        )
        return list(finished(steps, self._report)[0].values())


def _plain(job: Any) -> Any:
    if isinstance(job, list | tuple):
        return list(map(_plain, job))
    return job.key if isinstance(job, Member) else job


def _joined(photos: Sequence[Member], tied: Sequence[Tie]) -> tuple[list[Member], list[Tie]]:
    """The most that hang together, and their ties."""
    ends = np.array([tie[:2] for tie in tied], int).reshape(-1, 2)
    groups = connected(len(photos), *ends.T)
    inside = groups == np.bincount(groups).argmax()
    lost = [photo.scene.name for photo, kept in zip(photos, inside, strict=True) if not kept]
    if inside.sum() < 2 or len(lost) > _MOST_LOST * len(photos):
        raise _defeated(
            f"{len(lost):,} of the {len(photos):,} sharp photos could not be matched to the rest "
            f"({some_of(lost) or 'there is no other'}). They overlap too little, or show only "
            "water or bare ground"
        )
    number = np.cumsum(inside) - 1
    return [photo for photo, kept in zip(photos, inside, strict=True) if kept], [
        Tie(int(number[first]), int(number[second]), rows)
        for first, second, rows in tied
        if inside[first]
    ]


def _usual_gsd(cameras: Cameras) -> float:
    sizes = cameras.gsd_m
    if not (sizes > 1e-4).all():
        raise _defeated(_MISPLACED)
    return float(f"{np.median(sizes):.3g}")


def _true_ties(
    photos: Sequence[Member], tied: Sequence[Tie], placements: Sequence[Placement]
) -> list[Tie]:
    """Without those that the rest outvoted. No height explains a miss across the cameras' line."""
    true = []
    for tie in tied:
        first, second = placements[tie.first], placements[tie.second]
        line = np.exp(-1j * np.angle(np.subtract(second.nadir, first.nadir) @ [1, 1j]))
        misses = (first.on_plane(tie.points[0]) - second.on_plane(tie.points[1])) @ [1, 1j] * line
        true += [tie] * bool(np.median(np.abs(misses.imag)) < _WORST_FIT * max(first.size))
    if len(true) < (1 - _MOST_FALSE) * len(tied) or len(_joined(photos, true)[0]) < len(photos):
        raise _defeated("The photos cannot all be made to fit each other, as over steep ground")
    return true


def _level(tie: Tie, placements: Sequence[Placement]) -> float:
    """Of what two photos share, in flying heights. It follows from how far apart they put it."""
    first, second = placements[tie.first], placements[tie.second]
    line = np.subtract(second.nadir, first.nadir)
    if math.hypot(*line) < max(first.size) / 20:
        return 0
    one, other = tie.points
    lean = np.median((first.on_plane(one) - second.on_plane(other)) @ line) / (line @ line)
    return float(lean / (1 + lean)) if lean > -1 else -math.inf


def _refuse_steep_ground(placements: Sequence[Placement], levels: Sequence[float]) -> None:
    beyond = [not surface.LOWEST < level < surface.HIGHEST for level in levels]
    low, high = np.percentile([one.height or 0 for one in placements], [5, 95])
    if sum(beyond) > _MOST_OUT_OF_REACH * len(beyond) or high > _WIDEST_SCALES * low:
        raise _defeated("The ground is too steep, or the photos' heights above it differ too much")


def _gaps(placements: Sequence[Placement], found: Surface, tied: Sequence[Tie]) -> Floats:
    """Between the two places that each shared feature has in the mosaic, in its pixels."""
    owners = np.concatenate([[tie[side]] * len(tie.rows) for side in (0, 1) for tie in tied])
    points = np.vstack([tie.points[side] for side in (0, 1) for tie in tied])
    order = np.argsort(owners, kind="stable")
    for placed, rows in zip(
        placements, np.split(order, np.bincount(owners).cumsum()), strict=False
    ):
        points[rows] = placed.to_scene(points[rows], found)
    first, second = np.split(points, 2)
    return np.asarray(np.hypot(*(first - second).T))


def _defeated(cause: str) -> InputError:
    return InputError(
        f"{cause}, so no total is given: things would be counted twice or missed. Make an "
        "orthomosaic with OpenDroneMap and open that, or count each photo with `skytally batch`."
    )
