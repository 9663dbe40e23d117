"""A source's boxes, set beside those of an earlier image when a question asks what changed."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np
import shapely

from skytally.change.alignment import Alignment
from skytally.change.tracking import METHOD, Tracks, track
from skytally.domain.arrays import Indices
from skytally.domain.change import GONE, NEW, UNCERTAIN, UNCHANGED, Change
from skytally.domain.classes import object_class
from skytally.domain.corrections import Verdict, same_class
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import BoxSource, Layer, Need, NotFoundYetError
from skytally.domain.scene import Scene
from skytally.geometry.boxes import moved
from skytally.sources.matching import one_to_one
from skytally.store.evidence import InputCopy
from skytally.store.ledger import Ledger
from skytally.store.results import Results, key_of


@dataclass
class ComparedBoxes:
    now: BoxSource
    before: BoxSource
    alignment: Alignment
    results: Results
    ledger: Ledger
    """The later image's, which holds people's verdicts on its changes."""

    def __post_init__(self) -> None:
        self.detects: bool = self.now.detects

    @property
    def labels(self) -> tuple[str, ...]:
        return self.now.labels

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        if not need.compared:
            return (yield from self.now.fetch(scene, need))
        kind, earlier = object_class(need.label), self.alignment.before.scene
        need = replace(need, area=None, health=kind.has_health, compared=False)
        now = yield from self.now.fetch(scene, need)
        before = yield from self.before.fetch(self.alignment.earlier_scene(scene), need)
        found = moved(before.detections, self.alignment.to_now)
        # Its photo is of another flight, though it may have the same name as one of this.
        kept = {name: column for name, column in found.attributes.items() if name != "photo"}
        before = replace(before, detections=replace(found, ids=-1 - found.ids, attributes=kept))
        corrections = self.ledger.corrections()
        if kind.has_crown:
            tracks = yield from self._tracks(before, now, need)
            verdicts = [
                one
                for one in corrections.verdicts
                if one.before == earlier.pixel_hash and same_class(one.label, need.label)
            ]
            sets = _by_individual(before, now, tracks, [] if need.raw else verdicts)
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
        own = (note for note in before.caveats if note not in now.caveats)
        caveats = (*self.alignment.notes, *(f"{earlier.name}: {note}" for note in own))
        change = Change(self.alignment.ground, *sets, caveats)
        return replace(now, provenance=provenance, change=change)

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


def _by_individual(
    before: Layer, now: Layer, tracks: Tracks, verdicts: list[Verdict]
) -> tuple[Detections, Detections]:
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
        return replace(found, attributes={**found.attributes, **columns})[status != absent]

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
