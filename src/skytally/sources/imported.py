"""Boxes or points that the user brings. No detector runs."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from typing import TYPE_CHECKING

from skytally.domain.classes import object_class, plural
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.provenance import ImportedProvenance
from skytally.domain.scene import Scene
from skytally.errors import WeightsUnavailableError
from skytally.formats.files import some_of
from skytally.settings import Settings
from skytally.store.evidence import InputCopy
from skytally.store.results import Results

if TYPE_CHECKING:
    from skytally.formats.annotations.one_image import GivenBoxes


class ImportedBoxes:
    detects = False

    def __init__(self, given: GivenBoxes, results: Results, settings: Settings) -> None:
        self.given, self.labels = given, given.classes.labels
        self._results, self._settings = results, settings
        self._copies: dict[str, tuple[Detections, InputCopy]] = {}

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        yield from ()
        return self.layer(need.label, need.settings)

    def layer(self, label: str, chosen: Mapping[str, float]) -> Layer:
        """Its boxes are copied to the store, since the file may be edited afterwards.

        ``chosen`` are the conversation's settings.
        """
        name, things = self.given.name, plural(label)
        if label not in self.labels:
            raise WeightsUnavailableError(
                f"{name} has no {things} and does not say whether any were looked for, so their "
                f"number is unknown. Its classes are: {some_of(self.labels, 10)}. Leave out "
                "--detections to run a detector."
            )
        if label not in self._copies:
            own = self.given.boxes[self.given.boxes.labels == label]
            self._copies[label] = own, InputCopy.of_boxes(own)
        own, copy = self._copies[label]
        if copy.keep(self._results):
            self._results.make_room(self._settings.cache_gb)
        provenance: ImportedProvenance = {"source": "imported", "file": name, "results": [copy.key]}
        caveats = self.given.warnings
        if (min_score := chosen.get("min_score", self._settings.min_score)) is not None:
            provenance["min_score"] = min_score
            caveats += tuple(_about_scores(own, min_score, name, things))
        unassessed = object_class(label).has_health and len(own) and not own.assessed
        return Layer(
            label,
            own,
            provenance,
            caveats=caveats,
            health_caveats=(f"{name} does not say which {things} are dead.",) * bool(unassessed),
            proviso=_about_crowds(self.given.crowds.get(label, 0), name, things),
        )


def _about_scores(own: Detections, min_score: float, name: str, things: str) -> list[str]:
    weak, unscored = (own.scores < min_score).sum(), (~own.knows("score")).sum()
    notes = {
        f"{weak:,} of the {things} in {name} score under {min_score:g}, and count only where a "
        "question names a lower score.": weak,
        f"{unscored:,} of the {things} in {name} have no score, so they count whatever the lowest "
        "score is.": unscored,
    }
    return [note for note, count in notes.items() if count]


def _about_crowds(count: int, name: str, things: str) -> str:
    if not count:
        return ""
    areas = "1 area" if count == 1 else f"{count:,} areas"
    return (
        f"{name} also marks {areas} as a crowd of {things} that have no boxes of their own. They "
        "are left out, so a count, density or cover that takes in a crowd is a lower bound."
    )
