"""An open image with its boxes and zones: the parts, joined for a front end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skytally.detection.catalogue import Catalogue
from skytally.domain.classes import TREE, name_forms, object_class
from skytally.domain.detections import Detections
from skytally.domain.events import Report, finished
from skytally.domain.layer import Layer, Need
from skytally.domain.provenance import LayerProvenance
from skytally.domain.scene import Zone
from skytally.errors import InputError, WeightsUnavailableError
from skytally.formats.boxes_in import FRAME_NAME, read_boxes, read_frame
from skytally.formats.vectors import read_zones
from skytally.imagery.image import open_image
from skytally.llm.client import ModelClient
from skytally.llm.pool import ModelPool
from skytally.settings import Settings
from skytally.sources.corrected import CorrectedBoxes
from skytally.sources.detected import DetectedBoxes
from skytally.sources.imported import ImportedBoxes
from skytally.store.database import Database
from skytally.store.evidence import StoredBoxes
from skytally.store.ledger import Ledger
from skytally.store.results import Notes, Results, Scans
from skytally.turn.orchestrator import Orchestrator


@dataclass(frozen=True)
class Files:
    image: Path
    detections: Path | None = None
    zones: Path | None = None
    uploaded: bool = False
    """From someone other than this machine's user, so they may not point to other files."""
    frame: Any = field(default=None, compare=False)
    """A pandas data frame of boxes, in place of ``detections``."""
    author: str = ""
    """Whose corrections apply. Empty is those that every user of the store shares."""
    missing: Path | None = None
    """A file that a resumed conversation had."""

    @property
    def paths(self) -> dict[str, Path]:
        roles = {"image": self.image, "detections": self.detections, "zones": self.zones}
        return {role: path for role, path in roles.items() if path is not None}


class Project:
    """Several may share one ``catalogue`` and one ``pool``, so that each model loads once."""

    def __init__(
        self,
        files: Files,
        settings: Settings,
        report: Report = lambda _: None,
        catalogue: Catalogue | None = None,
        pool: ModelPool | None = None,
    ) -> None:
        pool = pool or ModelPool(settings)
        self.files, self.settings = files, settings
        self.database = Database(settings.home)
        self.stored = StoredBoxes(Results(self.database))
        self.models = ModelClient(pool, Notes(self.stored.results))
        self.image = open_image(
            files.image, settings, Scans(self.database), report, follow_links=not files.uploaded
        )
        self.scene = self.image.scene
        self.warnings = list(self.scene.warnings)
        zones: list[Zone] = []
        if files.zones is not None:
            zones, remarks = read_zones(files.zones, self.scene, settings.max_zones)
            self.warnings += remarks
        self.source = self._imported() or DetectedBoxes(
            self.image.raster, catalogue or Catalogue(settings), self.stored, settings
        )
        self.ledger = Ledger(self.database, self.scene.pixel_hash, files.author)
        self.corrected = CorrectedBoxes(self.source, self.ledger)
        self.use_zones(zones)

    def _imported(self) -> ImportedBoxes | None:
        files, most = self.files, self.settings.max_boxes
        if files.frame is not None:
            name, (boxes, left_out) = FRAME_NAME, read_frame(files.frame, self.scene, most)
        elif (path := files.detections) is not None:
            name, (boxes, left_out) = path.name, read_boxes(path, self.scene, most)
        else:
            return None
        self.warnings += left_out
        return ImportedBoxes(name, boxes, left_out, self.stored.results, self.settings.cache_gb)

    def use_zones(self, zones: Sequence[Zone]) -> None:
        self.zones = zones
        self.orchestrator = Orchestrator(
            self.scene, self.corrected, zones, self.settings, self.models, self.image
        )

    def label_for(self, what: str) -> str:
        name = what.strip().casefold()
        known = {label.casefold(): label for label in self.source.labels}
        label = known.get(name) or next((known[n] for n in known if name in name_forms(n)), None)
        if label is None:
            raise InputError(
                f"There is no class {what!r} here. The classes are: {', '.join(known) or 'none'}."
            )
        return label

    def label_to_check(self) -> str:
        """The class whose sample was drawn last; else trees, or the first class there is."""
        ledger, labels = self.ledger, self.source.labels
        likeliest = [*reversed(ledger.sampled_labels(ledger.corrections())), TREE, *labels]
        return next((label for label in likeliest if label in labels), TREE)

    def layer(self, what: str, health: bool = False, report: Report = lambda _: None) -> Layer:
        """One class, as its detector or file gives it."""
        label = self.label_for(what)
        health = health and object_class(label).has_health
        layer = finished(self.source.fetch(self.scene, Need(label, health)), report)
        if health and len(layer.detections) and not layer.detections.knows("health").any():
            raise WeightsUnavailableError(" ".join(layer.health_caveats))
        return layer

    def boxes_of(self, label: str, provenance: LayerProvenance) -> Detections:
        """The very boxes that a layer had, whichever source is in use now."""
        return self.corrected.as_corrected(self.stored.boxes(label, provenance), label, provenance)

    def close(self) -> None:
        self.image.raster.close()
        self.database.close()
