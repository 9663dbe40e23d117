"""Which of some files make one survey, by what their headers say, and why the others do not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

import numpy as np
import pyproj
import shapely

from skytally.domain.arrays import Indices
from skytally.domain.events import Progress, Report
from skytally.errors import InputError
from skytally.flight.headers import Header, on_the_map
from skytally.flight.repeat_visits import refuse_repeat_visits
from skytally.formats.files import some_of
from skytally.settings import Settings

MOST_FILES = 20_000
ELSEWHERE = "from another place"
_WIDEST_GAP = 3
"""In widths of a photo or tile. What lies further than this from all the rest is elsewhere."""
_USUAL_WIDTH_M = 80
_LONGEST_PAUSE = timedelta(hours=8)
_FEWEST_TOGETHER = 1 / 3


@dataclass
class Group:
    kept: list[Header] = field(default_factory=list)
    left_out: dict[Path, str] = field(default_factory=dict)
    """Each reason completes "left out, as ..."."""

    def leave_out(self, reason_for: Callable[[Header], str | None]) -> None:
        self.left_out |= {one.path: reason for one in self.kept if (reason := reason_for(one))}
        self.kept = [one for one in self.kept if one.path not in self.left_out]

    def keep_largest(self, groups: Indices, reason: str) -> None:
        """Of two as large, the one with the higher number."""
        sizes = np.bincount(groups)
        largest = len(sizes) - 1 - sizes[::-1].argmax()
        others = {one for one, group in zip(self.kept, groups, strict=True) if group != largest}
        self.leave_out(lambda one: reason if one in others else None)

    @property
    def notes(self) -> list[str]:
        names: dict[str, list[str]] = {}
        for path, reason in sorted(self.left_out.items()):
            names.setdefault(reason, []).append(path.name)
        return [f"Left out, as {why}: {_listed(own)}." for why, own in names.items()]


def grouped(
    paths: Sequence[Path],
    settings: Settings,
    report: Report = lambda _: None,
    follow_links: bool = True,
) -> Group:
    """Raises InputError where too few of them belong together."""
    if len(paths) > MOST_FILES:
        raise InputError(f"{len(paths):,} images are over the limit of {MOST_FILES:,} in a survey.")
    group = Group()
    for done, path in enumerate(paths):
        report(Progress("reading", "Reading the photos' positions", done, len(paths)))
        try:
            group.kept.append(Header.read(path, settings, follow_links))
        except InputError as error:
            group.left_out[path] = unusable(error)
    group.leave_out(_unplaceable)
    _keep_one_kind(group)
    if not (placeable := len(group.kept)):
        raise InputError(
            "None of these images can be placed on the ground, so their counts cannot be added. "
            f"{' '.join(group.notes)} `skytally batch` counts each by itself."
        )
    if group.kept[0].is_tile:
        _keep_neighbouring_tiles(group, settings)
    else:
        _keep_one_flight(group)
    if len(group.kept) < max(min(2, placeable), _FEWEST_TOGETHER * placeable):
        raise InputError(
            f"These images are not one survey: at most {len(group.kept):,} of {placeable:,} are of "
            "one place and day. Give each flight its own folder. `skytally batch` counts each "
            "image by itself, and OpenDroneMap can tell whether photos make a mosaic."
        )
    return group


def is_one_survey(paths: Sequence[Path], settings: Settings | None = None) -> bool:
    """Whether they are plainly overlapping photos of one flight, or all neighbouring tiles."""
    try:
        kept = grouped(paths, settings or Settings.load(), follow_links=False).kept
    except InputError:
        return False
    if len(kept) < 2 or kept[0].is_tile:
        return len(kept) == len(paths) > 1
    from scipy.spatial import KDTree

    places = on_the_map(kept)[1]
    spacing = np.median(KDTree(places).query(places, 2)[0][:, 1])
    return bool(2 * len(kept) > len(paths) and 0 < spacing < _width_m(kept))


def unusable(error: InputError) -> str:
    return f"unusable ({str(error).partition('. ')[0].rstrip('.')})"


def connected(count: int, first: Indices, second: Indices) -> Indices:
    """The group of each of so many things, given the pairs that are joined."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(first)), (first, second)), (count, count))
    return np.asarray(connected_components(links, directed=False)[1])


def _unplaceable(one: Header) -> str | None:
    if one.is_tile:
        return None
    if one.camera.position is None:
        return "without a position"
    return "oblique" if one.camera.is_oblique else None


def _keep_one_kind(group: Group) -> None:
    """A folder may also hold a height model, single bands, or a finished mosaic."""
    if any(one.spectrum != "grey" for one in group.kept):
        group.leave_out(lambda one: "not in colour" if one.spectrum == "grey" else None)
    tiles = 2 * sum(one.is_tile for one in group.kept) >= len(group.kept)
    other = "a photo among tiles" if tiles else "a mosaic among photos"
    group.leave_out(lambda one: other if one.is_tile != tiles else None)


def _keep_one_flight(group: Group) -> None:
    from scipy.spatial import KDTree

    # Through the Earth, since no one map has room for a stray photo from another continent.
    east, north = np.array([one.camera.position for one in group.kept], float).T
    to_space = pyproj.Transformer.from_crs("EPSG:4979", "EPSG:4978", always_xy=True)
    places = np.column_stack(to_space.transform(east, north, 0 * east))
    pairs = KDTree(places).query_pairs(_WIDEST_GAP * _width_m(group.kept), output_type="ndarray")
    group.keep_largest(connected(len(places), *pairs.T), ELSEWHERE)

    times = sorted({one.camera.taken for one in group.kept if one.camera.taken})
    pauses = np.cumsum(np.diff(np.array(times[:1] + times)) > _LONGEST_PAUSE).tolist()
    day_of = dict(zip(times, pauses, strict=True))
    days = Counter(day_of[one.camera.taken] for one in group.kept if one.camera.taken)
    day = max(days, key=lambda day: (days[day], day), default=0)
    group.leave_out(
        lambda one: (
            f"from another day ({taken:%Y-%m-%d})"
            if (taken := one.camera.taken) and day_of[taken] != day
            else None
        )
    )


def _keep_neighbouring_tiles(group: Group, settings: Settings) -> None:
    crs = usual_crs(group.kept)
    # A site's own grid, or none, cannot be turned into another.
    group.leave_out(
        lambda one: (
            None
            if one.place.crs == crs or (_is_on_earth(crs) and _is_on_earth(one.place.crs))
            else "without the other tiles' CRS"
        )
    )
    group.leave_out(
        lambda one: None if np.isfinite(one.to_map(one.corners, crs)).all() else ELSEWHERE
    )
    outlines = np.array([one.outline(crs) for one in group.kept])
    gap = _WIDEST_GAP * np.median(np.sqrt(shapely.area(outlines)))
    first, second = shapely.STRtree(outlines).query(outlines, "dwithin", gap)
    refuse_repeat_visits(group.kept, crs, settings)
    group.keep_largest(connected(len(outlines), first, second), ELSEWHERE)


def usual_crs(tiles: Sequence[Header]) -> str | None:
    return Counter(one.place.crs for one in tiles).most_common(1)[0][0]


def _is_on_earth(crs: str | None) -> bool:
    return crs is not None and pyproj.CRS(crs).geodetic_crs is not None


def _width_m(photos: Sequence[Header]) -> float:
    widths = [one.gsd_m * max(one.size) for one in photos if one.gsd_m]
    return float(np.median(widths)) if widths else _USUAL_WIDTH_M


def _listed(names: list[str]) -> str:
    return some_of(names, 20) + (f" ({len(names):,} in all)" if len(names) > 20 else "")
