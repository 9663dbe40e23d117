"""What all visitors share: the server's settings, its models and the image that it serves."""

from __future__ import annotations

import hashlib
import secrets
import threading
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from skytally.detection.bundled import bundled_names
from skytally.detection.catalogue import Catalogue
from skytally.detection.deepforest.choices import POLICIES, WeightsChoices
from skytally.domain.events import Report
from skytally.domain.layer import BoxSource
from skytally.errors import InputError
from skytally.imagery.samples import SAMPLES
from skytally.llm.pool import ModelPool
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.web.hosting import Limits
from skytally.web.samples import sample_named, taught_for
from skytally.web.state import ROLES, FileRole, ImageRecord, InputFile, VisitorState

VISITOR_SETTINGS = (
    "weights",
    "patch_size",
    "patch_overlap",
    "iou_threshold",
    "min_score",
    "health",
    "force",
    "min_height",
)
DESCRIBING: dict[str, FileRole] = {
    "gsd": "image",
    "bands": "image",
    "layer": "detections",
    "zone_layer": "zones",
    "zone_field": "zones",
    "height_unit": "heights",
}
"""The settings that belong to one of an image's files, and go with it."""
_CATALOGUES_KEPT = 4


class Site:
    def __init__(
        self,
        settings: Settings,
        limits: Limits,
        served: Files | None = None,
        report: Report = lambda _: None,
    ) -> None:
        """Opens the served files once, so that a bad one stops the server from starting."""
        self.settings = settings
        self.limits = limits
        self.folder = settings.home / "web"
        self.tile_cache = self.folder / "tiles"
        self._served = served
        self._pool = ModelPool(settings)
        self._lock, self._teaching = threading.Lock(), threading.Lock()
        self._catalogue_for = lru_cache(_CATALOGUES_KEPT)(self._new_catalogue)
        self.catalogue(settings)
        self.offer = None if served is None else self._offer(served, report)
        """The served image, as a visitor first finds it."""

    @property
    def weights_on_offer(self) -> list[str]:
        """A visitor cannot name a folder of the server, or something for it to download."""
        return list(dict.fromkeys([self.settings.weights, *POLICIES]))

    def settings_for(self, state: VisitorState, record: ImageRecord | None) -> Settings:
        chosen = {name: state.settings[name] for name in VISITOR_SETTINGS if name in state.settings}
        if chosen.get("weights") not in self.weights_on_offer:
            chosen.pop("weights", None)
        own: dict[str, object] = {}
        for name, role in DESCRIBING.items():
            # The server's own scale and layers describe the served files, and no others.
            source = record and record.sources.get(role)
            served = getattr(self.settings, name) if source and source.kind == "served" else None
            given = record and (record.gsd if name == "gsd" else record.reading.get(name))
            own[name] = given or served
        return self.settings.overridden(**chosen).model_copy(update=own)

    def catalogue(self, settings: Settings) -> Catalogue:
        """Visitors whose settings make the same models share them."""
        with self._lock:
            return self._catalogue_for(settings.weights, settings.min_score, settings.iou_threshold)

    def has_model(self, settings: Settings, label: str) -> bool:
        """Whether a question about a class is sure to find weights. A download may fail."""
        catalogue, choices = self.catalogue(settings), WeightsChoices.parse(settings.weights)
        if (hub_id := catalogue.hub_id(label)) is None:
            return catalogue.has_source(label)
        falls_back = choices.assigned.get(label, choices.policy) == "auto"
        return bool(catalogue.downloads.revision(hub_id)) or (
            falls_back and label in bundled_names()
        )

    def project(self, files: Files, settings: Settings, report: Report) -> Project:
        return Project(files, settings, report, self.catalogue(settings), self._pool)

    def offered_to(self, state: VisitorState) -> VisitorState:
        """On the served image. Earlier work on its pixels is carried on, with today's files."""
        if (offer := self.offer) is None:
            raise InputError("No image is being served any longer.")
        record = offer.but(id=secrets.token_hex(6))
        if earlier := next(filter(self.serves, state.images), None):
            own = {role: one for role, one in earlier.sources.items() if one.kind == "upload"}
            files = dict.fromkeys(ROLES) | offer.sources | own
            if "before" in own or not files["before"]:  # any served boxes are another image's
                files["before_detections"] = files["before"] and own.get("before_detections")
            if "heights" in own or not files["heights"]:  # as is any served terrain model
                files["terrain"] = files["heights"] and own.get("terrain")
            lack = earlier.heights_lack if "heights" in own else ""
            record = earlier.but(**files, heights_lack=lack, served_as=offer.served_as)
        return state.showing(record).but(offer_seen=offer.served_as[0])

    def serves(self, record: ImageRecord) -> bool:
        return self.offer is not None and not set(record.served_as).isdisjoint(self.offer.served_as)

    def path_of(self, record: ImageRecord, role: FileRole) -> Path:
        """Of a sample or a served file."""
        source = record.sources[role]
        if source.kind == "sample":
            if sample_named(source.name) is None:
                raise InputError(f"There is no sample {source.name}. Choose another image.")
            return SAMPLES / source.name
        if self._served is None or not self.serves(record) or role not in self._served.paths:
            raise InputError(
                f"{source.name} is no longer being served. Start `skytally serve` with it again "
                "to carry on, or open another image."
            )
        return self._served.paths[role]

    def sample_sources(
        self, record: ImageRecord, project: Project, report: Report
    ) -> dict[str, BoxSource]:
        """For a sample of animals: a model that is taught from the marks that come with it."""
        sample = sample_named(record.image.name) if record.image.kind == "sample" else None
        if sample is None or sample.marks is None or not project.source.detects:
            return {}
        with self._teaching:
            folder = taught_for(sample, self.folder / "samples", self.settings, report)
        settings = project.settings.model_copy(update={"weights": str(folder), "scheduler": None})
        return {sample.shows: project.detected_by(self.catalogue(settings), settings)}

    def _new_catalogue(self, weights: str, min_score: float | None, iou: float | None) -> Catalogue:
        given = {"weights": weights, "min_score": min_score, "iou_threshold": iou}
        return Catalogue(self.settings.overridden(**given))

    def _offer(self, served: Files, report: Report) -> ImageRecord:
        with closing(self.project(served, self.settings, report)) as project:
            pixel_hash = project.scene.pixel_hash
            earlier_hash = project.earlier.scene.pixel_hash if project.earlier else ""
        digest = hashlib.sha256((pixel_hash + earlier_hash).encode())
        small = served.detections, served.zones, served.before_detections, served.plots
        for path in filter(None, small):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        for path in filter(None, [served.heights, served.terrain]):  # which can be gigabytes
            digest.update(f"{path.name} {path.stat().st_size}".encode(errors="replace"))
        names = {role: path.absolute().name for role, path in served.paths.items()}
        sources = {role: InputFile(kind="served", name=name) for role, name in names.items()}
        served_as = (digest.hexdigest()[:24], pixel_hash)
        return ImageRecord.model_validate({**sources, "served_as": served_as})
