"""A user's boxes for a flight: read in each photo's own pixels, and brought onto the mosaic."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from functools import partial

import numpy as np

from skytally.domain.classes import ALIVE
from skytally.domain.detections import Detections, are_of_a_class
from skytally.errors import InputError
from skytally.flight.opening import Flight
from skytally.flight.sightings import Objects, Sightings, distinct
from skytally.formats.annotations.checks import ImageBoxes
from skytally.formats.annotations.class_names import classes_of, relabelled
from skytally.formats.annotations.frames import LabelledImage
from skytally.formats.annotations.label_file import LabelFile
from skytally.formats.files import some_of
from skytally.geometry.boxes import moved

_EDGE_PX = 1.5
_MOST_WARNINGS = 10
_FEW_REPEATED = 0.6
_ENOUGH_BOXES, _ENOUGH_PHOTOS, _SMALLER = 5, 6, 0.76


def boxes_on_flight(file: LabelFile, flight: Flight) -> ImageBoxes:
    """Each object once."""
    scene = flight.image.scene
    entries = [file.entry_for(one.header.path) if file.named else None for one in flight.members]
    used = Counter(entry for entry in entries if entry is not None)
    if file.rows.units == "map" and not used:
        return file.boxes_on(LabelledImage.of(flight.image), 0, np.arange(len(file.rows)))
    _refuse_misnamed(file, flight, entries, used)
    seen: dict[int, Sightings] = {}
    classes = classes_of(file.rows.attributes.labels.tolist())
    warnings, crowds, others_alive = list[str](), Counter[str](), False
    for photo, entry in enumerate(entries):
        if entry is not None:
            own, sightings = _in_one_photo(file, entry, flight, photo)
            seen[photo] = sightings._replace(found=relabelled(sightings.found, classes))
            warnings += own.warnings
            crowds.update(own.crowds)
            others_alive |= own.others_alive
    _refuse_smaller_copies(file, flight, seen)
    objects = distinct(seen, scene, flight.fit) if seen else Objects(Detections.of([]))
    found = _with_the_rest_alive(objects.found) if others_alive else objects.found
    warnings = list(dict.fromkeys(warnings))
    if (more := len(warnings) - _MOST_WARNINGS) > 0:
        warnings[_MOST_WARNINGS:] = [f"{file.name} has {more:,} more such notes."]
    if total := sum(len(one.found) for one in seen.values()):
        warnings += _about_repeats(file.name, total, objects)
    return ImageBoxes(found, (*warnings, *_unused(file, flight, entries, used)), crowds=crowds)


def _with_the_rest_alive(found: Detections) -> Detections:
    """Also in the photos that have no dead tree."""
    mortal = are_of_a_class(found.labels, lambda kind: kind.has_health)
    health = np.where(mortal & (found.health == ""), ALIVE, found.health)
    return replace(found, attributes={**found.attributes, "health": health})


def _about_repeats(name: str, total: int, objects: Objects) -> list[str]:
    notes = {
        f"The {total:,} boxes in {name} are of {len(objects.found):,} distinct objects.": True,
        f"{objects.doubted:,} more are left out, which most of the photos that show their place do "
        "not have.": objects.doubted,
        f"{objects.labelled_unlike:,} are labelled differently in different photos, and keep the "
        "label from most nearly overhead.": objects.labelled_unlike,
        f"Only {objects.repeated:.0%} of the boxes on shared ground are in another photo too. That "
        "is right if each object was boxed once. If not, the animals moved, or the boxes were "
        "drawn on resized or turned copies, and the count is too high.": objects.repeated
        < _FEW_REPEATED,
    }
    return [note for note, applies in notes.items() if applies]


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
    widths = (boxes[:, 2:] - boxes[:, :2]).min(axis=1)
    reach = (boxes[:, 2:] / image.size).max(initial=0)
    return own, Sightings(found, cut & ~found.is_point[:, None], widths, reach)


def _refuse_smaller_copies(file: LabelFile, flight: Flight, seen: dict[int, Sightings]) -> None:
    """One photo's boxes may keep to its top left by chance, but not those of photo after photo."""
    reach = np.array([one.reach for one in seen.values() if len(one.found) >= _ENOUGH_BOXES])
    if len(reach) >= _ENOUGH_PHOTOS and reach.max() < _SMALLER:
        raise InputError(
            f"The boxes in {file.name} keep to the top left {reach.max():.0%} of the width and "
            f"height of every photo of {flight.image.scene.name}. They seem to have been drawn on "
            "smaller copies. Export them with their size, as COCO."
        )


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
