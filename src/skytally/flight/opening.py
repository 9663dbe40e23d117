"""Opens many images as one: sorts them, places them once, and draws their mosaic."""

from __future__ import annotations

import os
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
from filelock import FileLock
from rasterio.errors import NotGeoreferencedWarning

from skytally.domain.events import Report
from skytally.errors import InputError
from skytally.flight import mosaic
from skytally.flight.grouping import Group, grouped
from skytally.flight.layout import Fit, Layout, read_layout, write_layout
from skytally.flight.members import Member, Opener
from skytally.flight.photo_placing import PhotoPlacer
from skytally.flight.tile_placing import place_tiles
from skytally.imagery.image import AerialImage, described
from skytally.imagery.levels import Levels
from skytally.imagery.raster import Raster
from skytally.imagery.scan import Scan
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.results import Results, Scans, key_of

LAYOUTS = "flights"
_GOOD_SCALE = 0.015


@dataclass(frozen=True)
class Flight:
    image: AerialImage
    members: Sequence[Member]
    """In the order of the scene's photos."""
    fit: Fit | None
    """Tiles have none."""


def open_flight(
    paths: Sequence[Path],
    settings: Settings,
    database: Database,
    report: Report,
    follow_links: bool,
) -> Flight:
    opener = Opener(settings, Scans(database), follow_links)
    name = Path(os.path.commonpath([path.absolute() for path in paths])).resolve().name
    # Each file's reader does the same, but on several threads they would undo each other.
    with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
        return _opened(name, paths, opener, Results(database), report)


def _opened(
    name: str, paths: Sequence[Path], opener: Opener, results: Results, report: Report
) -> Flight:
    settings = opener.settings
    if repeated := [n for n, count in Counter(path.name for path in paths).items() if count > 1]:
        raise InputError(f"Two of the photos are named {repeated[0]}. Rename one.")
    group = grouped(paths, settings, report, opener.follow_links)
    members = {one.key: one for one in opener.members(group, report)}
    if not members:
        raise InputError(f"No image in {name} can be used. {' '.join(group.notes)}")
    stored = settings.home / LAYOUTS / f"{key_of({'members': sorted(members)})}.json"
    if not stored.exists():
        made = _placed(list(members.values()), opener, results, report)
        with FileLock(stored.parent / ".lock"):
            if not stored.exists():  # or else another process's answers rest on its own
                write_layout(stored, made)
    layout, pixel_hash = read_layout(stored)
    group.left_out |= {members[key].header.path: why for key, why in layout.left_out.items()}
    kept = [members[one.key] for one in layout.placed]
    notes = _notes(layout, group, len(paths), kept[0], settings)
    photos = layout.photos({one.key: one.scene.name for one in kept}, notes)
    if layout.size[0] * layout.size[1] > settings.max_pixels:
        raise InputError(
            f"The mosaic would be {layout.size[0]:,} x {layout.size[1]:,} pixels, over the limit "
            f"of {settings.max_pixels:,}. Raise it with SKYTALLY_MAX_PIXELS."
        )
    mosaics = settings.home / mosaic.MOSAICS
    folder = mosaics / pixel_hash[:32]
    with FileLock(folder / ".lock"):  # a block that is drawn twice would pass for a changed file
        drawn = mosaic.Mosaic(layout, photos, kept, opener).draw(folder, report)
    mosaic.discard_unused(mosaics)
    raster = Raster(drawn, None, settings.max_pixels)
    raster.pixel_hash = pixel_hash
    raster.bands = replace(raster.bands, spectrum=kept[0].header.spectrum)
    ground = shapely.union_all(photos.outlines).simplify(0)
    scan = Scan(pixel_hash, ground, None, (*notes, *_of_the_files(kept)))
    scene = replace(described(raster, scan, settings.gsd), name=name, photos=photos)
    return Flight(AerialImage(scene, raster), kept, layout.fit)


def _placed(members: list[Member], opener: Opener, results: Results, report: Report) -> Layout:
    if members[0].header.is_tile:
        layout = place_tiles(members, opener, report)
    else:
        layout = PhotoPlacer(opener, results, report).place(members)
    if not (levels := [one.levels for one in members if one.levels]):
        return layout
    blacks, whites = zip(*levels, strict=True)
    return layout.but(levels=Levels(min(blacks), max(whites)))


def _notes(
    layout: Layout, group: Group, total: int, first: Member, settings: Settings
) -> list[str]:
    count = len(layout.placed)
    some = f"{count:,}" if count == total else f"{count:,} of the {total:,}"
    if (fit := layout.fit) is None:
        joined = f"{some} tiles were joined by their coordinates into one survey."
        return [joined, *_of_the_overlaps(layout, first), *group.notes]
    poor_scale = (
        "The scale comes from the photos' GPS positions, as their heights are missing or do not "
        f"fit, and on so small a flight it is rough: areas and densities may be out by about "
        f"{2 * fit.scale:.0%} and sizes by {fit.scale:.0%}, or at worst twice that."
    )
    return [
        f"{some} photos were joined into one survey, each giving the ground that it sees most "
        f"nearly from above. Neighbours fit to {fit.typical:.2f} m (nine in ten of their shared "
        f"features to {fit.worst:.2f} m), and lie {fit.gps:.1f} m from their GPS positions. The "
        "whole may be a few metres out on the map.",
        *[poor_scale] * (fit.scale > _GOOD_SCALE and settings.gsd is None),
        *group.notes,
        "An animal that moved between two photos may be counted twice, or missed.",
    ]


def _of_the_overlaps(layout: Layout, first: Member) -> list[str]:
    found, gsd = layout.agreement, first.scene.gsd_m
    zoom = np.sqrt(abs(np.linalg.det(layout.placed[0].placement.to_plane)))

    def length(pixels: float) -> str:
        return f"{pixels * gsd[0] / zoom:.1f} m" if gsd else f"{pixels:.0f} px"

    notes = []
    if found.shifted or found.left:
        notes.append(
            "The tiles' coordinates disagree with what they show where they overlap. So that "
            f"nothing is counted twice, {found.shifted:,} of them had to be moved, by up to "
            f"{length(found.furthest)}. They now agree to {length(found.left)}, and the whole may "
            "be out on the map by as much as they were moved."
        )
    if found.unlike:
        notes.append(
            f"In {found.unlike:,} of their overlaps the tiles do not look alike, so their "
            "coordinates could not be checked. Things there may be counted twice, or missed."
        )
    return notes


def _of_the_files(members: Sequence[Member]) -> list[str]:
    return list(dict.fromkeys(note for one in members for note in one.header.warnings))
