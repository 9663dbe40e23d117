"""A user's boxes for a flight: read in each photo's own pixels, and brought onto the mosaic."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np

from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.flight.opening import Flight
from skytally.flight.sightings import Sightings, distinct
from skytally.formats.annotations.checks import ImageBoxes
from skytally.formats.annotations.frames import LabelledImage
from skytally.formats.annotations.label_file import LabelFile
from skytally.formats.files import some_of
from skytally.geometry.boxes import moved

_EDGE_PX = 1.5
_MOST_WARNINGS = 10


def boxes_on_flight(file: LabelFile, flight: Flight) -> ImageBoxes:
    """Each object once."""
    scene = flight.image.scene
    entries = [file.entry_for(one.header.path) if file.named else None for one in flight.members]
    used = Counter(entry for entry in entries if entry is not None)
    if file.rows.units == "map" and not used:
        return file.boxes_on(LabelledImage.of(flight.image), 0, np.arange(len(file.rows)))
    _refuse_misnamed(file, flight, entries, used)
    seen: dict[int, Sightings] = {}
    warnings, crowds = list[str](), Counter[str]()
    for photo, entry in enumerate(entries):
        if entry is not None:
            own, seen[photo] = _in_one_photo(file, entry, flight, photo)
            warnings += own.warnings
            crowds.update(own.crowds)
    found, doubted = distinct(seen, scene, flight.fit) if seen else (Detections.of([]), 0)
    warnings = list(dict.fromkeys(warnings))
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        warnings[_MOST_WARNINGS:] = [f"{file.name} has {more:,} more such notes."]
    total = sum(len(one.found) for one in seen.values())
    if total:
        warnings.append(
            f"The {total:,} boxes in {file.name} are of {len(found):,} distinct objects."
            + f" {doubted:,} more are left out, which most of the photos that show their place do "
            "not have." * bool(doubted)
        )
    return ImageBoxes(found, (*warnings, *_unused(file, flight, entries, used)), crowds=crowds)


def _in_one_photo(
    file: LabelFile, entry: int, flight: Flight, photo: int
) -> tuple[ImageBoxes, Sightings]:
    member, photos = flight.members[photo], flight.image.scene.photos
    assert photos is not None
    placed, on_map = photos.placements[photo], file.rows.units == "map"
    image = LabelledImage(member.header.path, member.scene, member.header.camera.orientation)
    own = file.boxes_on(
        LabelledImage.of(flight.image) if on_map else image, entry, file.own_rows(entry)
    )
    names = np.full(len(own.boxes), photos.names[photo])
    found = replace(own.boxes, attributes={**own.boxes.attributes, "photo": names})
    boxes = photos.in_own_pixels(found.boxes, names) if on_map else found.boxes
    cut = np.abs(boxes - [0, 0, *image.size]) <= _EDGE_PX
    if not on_map:
        found = moved(found, partial(placed.to_scene, surface=photos.surface))
    return own, Sightings(found, cut & ~found.is_point[:, None])


def _refuse_misnamed(
    file: LabelFile, flight: Flight, entries: list[int | None], used: Counter[int]
) -> None:
    if not file.named and len(file.rows):
        raise InputError(
            f"{file.name} does not say which photo each box is on. Add an image_path column."
        )
    if file.named and not used:
        raise InputError(
            f"No row of {file.name} is for a photo of {flight.image.scene.name}: its rows are for "
            f"{some_of([one.names[0] for one in file.named])}. Correct the image names in the file."
        )
    for entry in (entry for entry, count in used.items() if count > 1):
        one, other, *_ = (
            m.scene.name for m, e in zip(flight.members, entries, strict=True) if e == entry
        )
        raise InputError(
            f"The same boxes in {file.name} could be for {one} or {other}. Name each photo in full."
        )


def _unused(
    file: LabelFile, flight: Flight, entries: list[int | None], used: Counter[int]
) -> list[str]:
    bare = [m.scene.name for m, entry in zip(flight.members, entries, strict=True) if entry is None]
    others = [
        one.names[0] for at, one in enumerate(file.rows.images) if one.names and at not in used
    ]
    notes = {
        f"{file.name} has no rows for {len(bare):,} of the photos ({some_of(bare)}), so ground "
        "that only they show is taken as empty.": bare and file.named,
        f"{file.name} also has rows for images that are not in the survey ({some_of(others)}), "
        "which are left out.": others,
    }
    return [note for note, applies in notes.items() if applies]
