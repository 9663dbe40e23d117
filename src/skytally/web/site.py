"""What all visitors share: the server's settings, its models and the image that it serves."""

from __future__ import annotations

import hashlib
import threading
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from skytally.detection.bundled import bundled_names
from skytally.detection.catalogue import Catalogue
from skytally.detection.deepforest.choices import POLICIES, WeightsChoices
from skytally.domain.events import Report
from skytally.errors import InputError
from skytally.imagery.samples import SAMPLES
from skytally.llm.pool import ModelPool
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.web.hosting import Limits
from skytally.web.samples import sample_named
from skytally.web.state import FileRole, InputFile, VisitorState

VISITOR_SETTINGS = (
    "weights",
    "patch_size",
    "patch_overlap",
    "iou_threshold",
    "min_score",
    "health",
)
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
        self._lock = threading.Lock()
        self._catalogue_for = lru_cache(_CATALOGUES_KEPT)(self._new_catalogue)
        self.catalogue(settings)
        self.offer = None if served is None else self._offer(served, report)
        """The state in which a visitor finds the served image."""

    @property
    def weights_on_offer(self) -> list[str]:
        """A visitor cannot name a folder of the server, or something for it to download."""
        return list(dict.fromkeys([self.settings.weights, *POLICIES]))

    def settings_for(self, state: VisitorState) -> Settings:
        chosen = {name: state.settings[name] for name in VISITOR_SETTINGS if name in state.settings}
        if chosen.get("weights") not in self.weights_on_offer:
            chosen.pop("weights", None)
        # The server's scale and bands describe the served image, and no other.
        served = state.image is not None and state.image.kind == "served"
        gsd, bands = (self.settings.gsd, self.settings.bands) if served else (None, None)
        checked = self.settings.overridden(**chosen)
        return checked.model_copy(update={"gsd": state.gsd or gsd, "bands": bands})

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

    def path_of(self, source: InputFile, role: FileRole, state: VisitorState) -> Path:
        """Of a sample or a served file."""
        if source.kind == "sample":
            if sample_named(source.name) is None:
                raise InputError(f"There is no sample {source.name}. Choose another image.")
            return SAMPLES / source.name
        if self._served is None or self.offer is None or state.offer_seen != self.offer.offer_seen:
            raise InputError(
                f"{source.name} is no longer being served. Start `skytally serve` with it again "
                "to carry on, or open another image."
            )
        return self._served.paths[role]

    def _new_catalogue(self, weights: str, min_score: float | None, iou: float | None) -> Catalogue:
        given = {"weights": weights, "min_score": min_score, "iou_threshold": iou}
        return Catalogue(self.settings.overridden(**given))

    def _offer(self, served: Files, report: Report) -> VisitorState:
        with closing(self.project(served, self.settings, report)) as project:
            digest = hashlib.sha256(project.scene.pixel_hash.encode())
        for path in filter(None, [served.detections, served.zones]):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        sources = {role: InputFile(kind="served", name=p.name) for role, p in served.paths.items()}
        return VisitorState.model_validate({**sources, "offer_seen": digest.hexdigest()[:24]})
