"""A source's boxes, set beside those of an earlier image when a question asks what changed."""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from skytally.change.alignment import Alignment
from skytally.change.tracking import METHOD, Tracks, track
from skytally.domain.arrays import Indices
from skytally.domain.change import GONE, NEW, UNCERTAIN, UNCHANGED, Change
from skytally.domain.classes import object_class, plural
from skytally.domain.corrections import Verdict, same_class
from skytally.domain.dated_classes import DatedClasses, Family
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import BoxSource, Layer, Need, NotFoundYetError
from skytally.domain.scene import Scene
from skytally.errors import UnsuitableImageError
from skytally.geometry.boxes import moved
from skytally.sources.matching import one_to_one
from skytally.store.evidence import InputCopy
from skytally.store.ledger import Ledger
from skytally.store.results import Results, key_of


@dataclass
class ComparedBoxes:
    alone: BoxSource
    """For questions about the later image alone."""
    now: BoxSource
    before: BoxSource
    alignment: Alignment
    results: Results
    ledger: Ledger
    """The later image's, which holds people's verdicts on its changes."""
    classes: Callable[[], DatedClasses]
    """As they are at present, since people can mark new ones."""

    def __post_init__(self) -> None:
        self.detects: bool = self.now.detects

    @property
    def labels(self) -> tuple[str, ...]:
        return self.now.labels

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        if not need.compared:
            return (yield from self.alone.fetch(scene, need))
        name, kind, earlier = need.label, object_class(need.label), self.alignment.before.scene
        family = self.classes().family_of(name) or Family(name, {name: name}, {name: name})
        if name not in family.compared:
            raise UnsuitableImageError(_kinds_untold(name, family, earlier.name, scene.name))
        need = replace(need, area=None, health=kind.has_health, compared=False, estimated=False)
        # A tree may be called an oak on one date and a pine on the other, and is still one tree.
        followed = [one for one in family.names if object_class(one).has_crown]
        names = family.names if family.pooled else followed if kind.has_crown else [name]
        dates = (
            (self.now, scene, family.now),
            (self.before, self.alignment.earlier_scene(scene), family.before),
        )
        fetched: list[dict[str, Layer]] = []
        for source, place, labels in dates:
            fetched.append({})
            # A class that this date lacks still takes its source from the others.
            for one in [x for x in names if x in labels] or labels:
                fetched[-1][one] = yield from source.fetch(place, replace(need, label=labels[one]))
        later, former = fetched
        former = {one: self._in_later_frame(layer) for one, layer in former.items()}
        own_names = names if family.pooled else [name]
        now, before = (self._as_one(name, layers, own_names) for layers in (later, former))
        notes = [
            _lacking(one, image)
            for image, layers in ((earlier.name, former), (scene.name, later))
            for one in names
            if one not in layers and not family.pooled
        ]
        corrections = self.ledger.corrections()
        if kind.has_crown:
            stands = [_stand(x, name if family.pooled else None) for x in (former, later)]
            tracks = yield from self._tracks(stands[0], stands[1], need)
            verdicts = [
                one
                for one in corrections.verdicts
                if one.before == earlier.pixel_hash and same_class(one.label, name)
            ]
            sets = _by_individual(name, stands[0], stands[1], tracks, [] if need.raw else verdicts)
            notes += _relabelled(stands[0], stands[1], tracks)
        else:
            sets = self._on_common_ground(before), self._on_common_ground(now)
        copies = [InputCopy.of_boxes(one) for one in sets]
        for copy in copies:
            copy.keep(self.results)
        provenance = now.provenance.copy()
        provenance["change"] = {
            "before": earlier.name,
            "pixel_hash": earlier.pixel_hash,
            "layer": before.provenance,
            "results": [copy.key for copy in copies],
            "revision": corrections.revision,
        }
        if any([one.label for one in layers.values()] != [name] for layers in fetched):
            provenance["change"]["earlier_classes"] = {
                x.label: x.provenance for x in former.values()
            }
            provenance["change"]["later_classes"] = {x.label: x.provenance for x in later.values()}
        own = (note for note in before.caveats if note not in now.caveats)
        caveats = (*self.alignment.notes, *(f"{earlier.name}: {note}" for note in own), *notes)
        change = Change(self.alignment.ground, *sets, caveats)
        return replace(now, provenance=provenance, change=change)

    def _in_later_frame(self, layer: Layer) -> Layer:
        found = moved(layer.detections, self.alignment.to_now)
        # Its photo is of another flight, though it may have the same name as one of this.
        kept = {name: column for name, column in found.attributes.items() if name != "photo"}
        return replace(layer, detections=replace(found, ids=-1 - found.ids, attributes=kept))

    def _as_one(self, name: str, layers: Mapping[str, Layer], names: Sequence[str]) -> Layer:
        """Those of one date's layers that have these names, as one class."""
        parts = [layer for one, layer in layers.items() if one in names]
        if len(parts) == 1:
            return replace(parts[0], label=name, detections=_named(parts[0].detections, name))
        first = next(iter(layers.values()))
        found = Detections.joined([_named(one.counted, name) for one in parts])
        copy = InputCopy.of_boxes(found)
        copy.keep(self.results)
        source = first.provenance
        file = source["file"] if source["source"] == "imported" else "several models"
        return Layer(
            name,
            found,
            {"source": "imported", "file": file, "results": [copy.key]},
            caveats=tuple(dict.fromkeys(note for one in parts for note in one.caveats)),
            health_caveats=tuple(note for one in parts for note in one.health_caveats),
            proviso=" ".join(one.proviso for one in parts if one.proviso),
        )

    def _on_common_ground(self, layer: Layer) -> Detections:
        return layer.counted[shapely.intersects_xy(self.alignment.ground, layer.counted.centres)]

    def _tracks(self, before: Layer, now: Layer, need: Need) -> Generator[Progress, None, Tracks]:
        recipe = {
            "kind": "tracks",
            "method": METHOD,
            "alignment": self.alignment.key,
            "boxes": [InputCopy.of_boxes(layer.detections).key for layer in (before, now)],
            "min_scores": [before.min_score, now.min_score],
        }
        if not self.results.has(key_of(recipe)):
            if need.stored_only:
                raise NotFoundYetError
            self.results.add(
                recipe, dict(enumerate((yield from track(before, now, self.alignment))))
            )
        return Tracks(*self.results.whole(key_of(recipe)))


def _named(found: Detections, name: str) -> Detections:
    return replace(found, labels=np.full(len(found), name))


def _stand(layers: Mapping[str, Layer], pooled_as: str | None) -> Layer:
    """All the trees of one date. They have one source, and so one score threshold."""
    found = [_named(layer.detections, pooled_as or name) for name, layer in layers.items()]
    return replace(next(iter(layers.values())), detections=Detections.joined(found))


def _kinds_untold(name: str, family: Family, earlier: str, later: str) -> str:
    image, things = earlier if name in family.now else later, plural(family.kind)
    return (
        f"The boxes of {image} do not tell {plural(name)} from other {things}, so only the "
        f"{things} as a whole can be compared."
    )


def _lacking(name: str, image: str) -> str:
    things = plural(name)
    taken = (
        "so they count as changed only where the images show it"
        if object_class(name).has_crown
        else "so it is taken to have none. If they were not looked for, their number is unknown"
    )
    return f"The boxes of {image} have no {things}, {taken}."


def _relabelled(before: Layer, now: Layer, tracks: Tracks) -> list[str]:
    paired = (tracks.before >= 0) & (tracks.now >= 0)
    earlier, later = before.detections[tracks.before[paired]], now.detections[tracks.now[paired]]
    count = int((earlier.labels != later.labels).sum())
    trees = "1 tree has" if count == 1 else f"{count:,} trees have"
    note = f"{trees} another class on the later date. Each is compared under its earlier class."
    return [note] if count else []


def _by_individual(
    name: str, before: Layer, now: Layer, tracks: Tracks, verdicts: list[Verdict]
) -> tuple[Detections, Detections]:
    """The trees of one class. A tree has the class of its earlier box, if it has one."""
    both, offset = Detections.joined([before.detections, now.detections]), len(before.detections)
    earlier = np.where(tracks.before >= 0, tracks.before, tracks.now + offset)
    later = np.where(tracks.now >= 0, tracks.now + offset, tracks.before)
    status = np.where(tracks.confirmed | (tracks.event == UNCHANGED), tracks.event, UNCERTAIN)
    status = status.astype("U10")
    places = both[np.where(tracks.event == GONE, earlier, later)]
    for verdict, row in _judged(places, tracks, verdicts):
        status[row] = verdict.event if verdict.real else UNCHANGED
    columns = {"status": status, "suspected": np.where(status == UNCERTAIN, tracks.event, "")}

    def on_one_date(rows: Indices, absent: str) -> Detections:
        found = both[rows]
        found = replace(found, attributes={**found.attributes, **columns})
        return _named(found[(status != absent) & (both.labels[earlier] == name)], name)

    return on_one_date(earlier, NEW), on_one_date(later, GONE)


def _judged(
    found: Detections, tracks: Tracks, verdicts: list[Verdict]
) -> list[tuple[Verdict, int]]:
    """Each verdict that has a tree with its event there, in the order given."""
    latest, judged = list({(one.box, one.event): one for one in verdicts}.values()), []
    for event in {one.event for one in latest}:
        own, rows = [v for v in latest if v.event == event], np.flatnonzero(tracks.event == event)
        places = np.array([one.box for one in own])
        partners = one_to_one(places, found.boxes[rows], None, np.zeros(len(rows), bool))
        judged += [(one, int(rows[at])) for one, at in zip(own, partners, strict=True) if at >= 0]
    return judged
