"""An open image with its boxes and zones: the parts, joined for a front end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skytally.detection.catalogue import Catalogue
from skytally.domain.classes import LIVESTOCK, TREE, Classes, object_class
from skytally.domain.detections import Detections
from skytally.domain.events import Report, finished
from skytally.domain.layer import BoxSource, Layer, Need
from skytally.domain.provenance import LayerProvenance
from skytally.domain.scene import Zone
from skytally.errors import InputError, WeightsUnavailableError
from skytally.imagery.image import UNKNOWN_SCALE
from skytally.llm.client import ModelClient
from skytally.llm.pool import ModelPool
from skytally.project.imagery import open_imagery
from skytally.project.zone_files import zones_and_plots
from skytally.settings import Settings
from skytally.sources.adapted import Adapter
from skytally.sources.combined import CombinedBoxes
from skytally.sources.corrected import CorrectedBoxes
from skytally.sources.detected import DetectedBoxes
from skytally.sources.imported import ImportedBoxes
from skytally.sources.measured import MeasuredBoxes, as_measured
from skytally.store.database import Database
from skytally.store.evidence import StoredBoxes
from skytally.store.ledger import Ledger
from skytally.store.results import Notes, Results

if TYPE_CHECKING:
    from skytally.change.compared import ComparedBoxes
    from skytally.turn.orchestrator import Orchestrator

OPTIONAL = ("detections", "zones", "before", "before_detections", "plots", "heights", "terrain")
"""The roles that a file can have beside the image."""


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
    photos: tuple[Path, ...] = ()
    """Where ``image`` is a folder: those of its images that are meant, if not all."""
    before: Path | None = None
    """An earlier image or flight of the same ground."""
    before_detections: Path | None = None
    before_frame: Any = field(default=None, compare=False)
    """A data frame in place of ``before_detections``."""
    before_uploaded: bool = False
    """As ``uploaded``, for an earlier image beside one that is not."""
    plots: Path | None = None
    """A table of sample plots, beside any zones."""
    heights: Path | None = None
    """A canopy height model, or a surface model."""
    terrain: Path | None = None
    """The terrain model that goes with a surface model."""

    @property
    def paths(self) -> dict[str, Path]:
        return {role: path for role in ("image", *OPTIONAL) if (path := getattr(self, role))}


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
        if (files.before_detections or files.before_frame is not None) and not files.before:
            raise InputError("--before-detections describes an earlier image. Give --before too.")
        if files.terrain and not files.heights:
            raise InputError("--terrain goes with a surface model. Give that with --heights.")
        pool = pool or ModelPool(settings)
        self.files, self.settings = files, settings
        self.database = Database(settings.home)
        self.stored = StoredBoxes(Results(self.database))
        self.models = ModelClient(pool, Notes(self.stored.results))
        self.image, self._flight = open_imagery(
            files.photos or files.image, settings, self.database, report, not files.uploaded
        )
        self.scene = self.image.scene
        self.warnings = list(self.scene.warnings)
        zones, remarks = zones_and_plots(files.zones, files.plots, self.scene, settings)
        self.warnings += remarks
        self._catalogue = catalogue or Catalogue(settings)
        self.ledger = Ledger(self.database, self.scene.pixel_hash, files.author)
        self.source = self._imported() or self.detected_by(self._catalogue, settings)
        self._own_sources: tuple[str, ...] = ()
        self.corrected = CorrectedBoxes(
            self.source, self.ledger, Adapter(self.image.raster, self.stored)
        )
        self.measured = self._measured()
        self.boxes: BoxSource = self.measured or self.corrected
        """As questions get them: corrected, and with heights where there is a height model."""
        self.earlier: Project | None = None
        self.compared: ComparedBoxes | None = None
        if files.before is not None:
            self._compare_with(files.before, report, pool)
        self.use_zones(zones)

    def _measured(self) -> MeasuredBoxes | None:
        files = self.files
        if files.heights is None:
            return None
        from skytally.imagery.height_model import open_heights

        model, remarks = open_heights(
            files.heights, files.terrain, self.scene, self.settings, not files.uploaded
        )
        self.warnings += remarks
        return MeasuredBoxes(self.corrected, model, self.stored, self.settings.min_height)

    def _compare_with(self, before: Path, report: Report, pool: ModelPool) -> None:
        from skytally.change.alignment import align
        from skytally.change.compared import ComparedBoxes
        from skytally.domain.dated_classes import DatedClasses

        files = Files(
            before,
            self.files.before_detections,
            None,
            self.files.uploaded or self.files.before_uploaded,
            frame=self.files.before_frame,
            author=self.files.author,
        )
        # Its scale follows from the alignment.
        settings = self.settings.model_copy(update={"gsd": None})
        with ExitStack() as unless_usable:
            unless_usable.callback(self.close)
            earlier = self.earlier = Project(files, settings, report, self._catalogue, pool)
            alignment = align(self.image, earlier.image, self.stored.results, report)
            unless_usable.pop_all()
        self.compared = ComparedBoxes(
            self.boxes,
            replace(self.measured, drops=False) if self.measured else self.corrected,
            earlier.corrected,
            alignment,
            self.stored.results,
            self.ledger,
            lambda: DatedClasses(earlier.classes, self.classes),
        )
        own = (note for note in earlier.warnings if note not in (*self.warnings, UNKNOWN_SCALE))
        self.warnings += [*(f"{earlier.scene.name}: {note}" for note in own), *alignment.notes]

    def detected_by(self, catalogue: Catalogue, settings: Settings) -> DetectedBoxes:
        return DetectedBoxes(self.image.raster, catalogue, self.stored, settings)

    def _imported(self) -> ImportedBoxes | None:
        files, settings = self.files, self.settings
        if files.frame is None and files.detections is None:
            return None
        from skytally.flight.given_boxes import boxes_on_flight
        from skytally.formats.annotations.frames import LabelledImage
        from skytally.formats.annotations.one_image import read_boxes, read_frame

        image = LabelledImage.of(self.image)
        # Sheep and cattle that were corrected or sampled as livestock stay one class.
        edits = self.ledger.corrections()
        edited = [*(mark.label for mark in edits.marks.values()), *edits.labels]
        apart = LIVESTOCK not in (*edited, *self.ledger.sampled_labels(edits))
        placer = partial(boxes_on_flight, flight=self._flight) if self._flight else None
        if files.detections is None:
            given = read_frame(files.frame, image, settings, apart=apart, placer=placer)
        else:
            given = read_boxes(files.detections, image, settings, apart=apart, placer=placer)
        self.warnings += given.warnings
        return ImportedBoxes(given, self.stored.results, settings)

    def use_zones(self, zones: Sequence[Zone]) -> None:
        self.zones = zones
        self._orchestrator: tuple[object, Orchestrator] | None = None

    def use_sources(self, by_class: Mapping[str, BoxSource]) -> None:
        """These classes come from sources of their own, and the others as before."""
        self.corrected.source = CombinedBoxes(self.source, by_class)
        self._own_sources = tuple(by_class)

    @property
    def inputs(self) -> list[Path]:
        """Every file that it was opened from, which no output may replace."""
        photos = [one.header.path for one in self._flight.members] if self._flight else []
        own = [*self.files.paths.values(), self.image.raster.path, *photos]
        own += [one.path for one in self.measured.model.parts] if self.measured else []
        return own + (self.earlier.inputs if self.earlier else [])

    @property
    def labels(self) -> tuple[str, ...]:
        """The classes that can be asked for, with those that people have marked."""
        return self.corrected.labels

    @property
    def chosen_labels(self) -> tuple[str, ...]:
        """The classes of the user's own models."""
        chosen = self._catalogue.chosen_labels if self.source.detects else ()
        return tuple(dict.fromkeys([*chosen, *self._own_sources]))

    @property
    def classes(self) -> Classes:
        labels, source = self.labels, self.source
        marked = tuple(one for one in labels if one not in self.corrected.source.labels)
        if isinstance(source, ImportedBoxes):
            own = not self._own_sources
            return replace(source.given.classes, labels=labels, marked=marked, from_file=own)
        return Classes.detected(labels, self.chosen_labels, marked)

    @property
    def orchestrator(self) -> Orchestrator:
        """Made again when there is a new class, so that questions can name it."""
        classes, earlier = self.classes, self.earlier.classes if self.earlier else None
        if self._orchestrator is None or self._orchestrator[0] != (classes, earlier):
            from skytally.turn.orchestrator import Orchestrator

            source = self.compared or self.boxes
            parts = (self.scene, source, self.zones, self.settings, self.models, self.image)
            made = Orchestrator(
                *parts,
                classes,
                compares=earlier is not None,
                earlier=earlier,
                heights=self.measured is not None,
                results=self.stored.results,
            )
            self._orchestrator = (classes, earlier), made
        return self._orchestrator[1]

    def labels_for(self, what: str, *, whole: bool = True) -> tuple[str, ...]:
        """Several for a name such as "livestock", where there are sheep and cattle."""
        if not (labels := self.classes.named(what, whole=whole)):
            known = ", ".join(label.casefold() for label in self.labels)
            raise InputError(
                f"There is no class {what!r} here. The classes are: {known or 'none'}."
            )
        return labels

    def label_for(self, what: str) -> str:
        if len(labels := self.labels_for(what, whole=False)) > 1:
            raise InputError(f"{what!r} is several classes here. Name one: {', '.join(labels)}.")
        return labels[0]

    def label_to_check(self) -> str:
        """The class sampled last, of those with chosen weights if any; else trees, or the first."""
        ledger, labels = self.ledger, self.chosen_labels or self.labels
        likeliest = [*reversed(ledger.sampled_labels(ledger.corrections())), TREE, *labels]
        return next((label for label in likeliest if label in labels), TREE)

    def layer(self, what: str, health: bool = False, report: Report = lambda _: None) -> Layer:
        """One class, as its detector or file gives it."""
        label = self.label_for(what)
        health = health and object_class(label).has_health
        layer = finished(self.boxes.fetch(self.scene, Need(label, health, raw=True)), report)
        if health and len(layer.detections) and not layer.detections.assessed:
            raise WeightsUnavailableError(" ".join(layer.health_caveats))
        return layer

    def layers(
        self, names: Sequence[str], health: bool = False, report: Report = lambda _: None
    ) -> list[Layer]:
        """Each class that the names stand for, once."""
        labels = dict.fromkeys(label for name in names for label in self.labels_for(name))
        return [self.layer(label, health, report) for label in labels]

    def boxes_of(self, label: str, provenance: LayerProvenance) -> Detections:
        """The very boxes that a layer had, whichever source is in use now."""
        found = self.corrected.as_corrected(self.stored.boxes(label, provenance), label, provenance)
        return as_measured(found, provenance, self.stored)

    def close(self) -> None:
        self.image.raster.close()
        self.database.close()
        if self.measured is not None:
            self.measured.model.close()
        if self.earlier is not None:
            self.earlier.close()
