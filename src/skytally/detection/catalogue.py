"""Which model serves each class, given ``--weights``."""

from __future__ import annotations

import threading
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import cast

from skytally.detection.bundled import BundledDetector, BundledHealth, bundled_names
from skytally.detection.deepforest.checkpoint import (
    AnyCheckpoint,
    Checkpoint,
    folder_revision,
    read_checkpoint,
)
from skytally.detection.deepforest.choices import (
    HEALTH,
    POLICIES,
    PUBLISHED,
    WeightsChoices,
    WeightsSource,
    hub_id_of,
    spelled_as,
    standard_label,
)
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.models import DeepForestDetector, DeepForestHealth
from skytally.detection.deepforest.pinned import NotDownloadedError, PinnedCheckpoints
from skytally.detection.detector import Detector, HealthClassifier
from skytally.detection.manifest import SmallFolder
from skytally.detection.taught import TaughtDetector
from skytally.detection.vetting import fault_of, unreadable
from skytally.domain.classes import HOW_TO_TEACH, plural
from skytally.downloads.records import ModelRecords
from skytally.errors import InputError, WeightsUnavailableError
from skytally.settings import Settings

StoredModel = AnyCheckpoint | SmallFolder

_UPDATE = "`skytally models update` downloads it afresh"
_BUNDLED_NOW = "--weights {}=bundled uses Skytally's own model now; its figures differ."
_FOR_VETTING = {"precision": "f32", "exact": False, "min_score": None, "iou_threshold": None}


class Catalogue:
    """Each model is made once, so a fallback holds for as long as the catalogue does."""

    def __init__(self, settings: Settings, *, offline: bool = False, auto: str = "auto") -> None:
        """``auto`` is the policy that stands for that word."""
        self._settings = settings
        self._choices = WeightsChoices.parse(settings.weights)
        if self._choices.policy == "auto":
            self._choices = replace(self._choices, policy=auto)
        self._records = ModelRecords(settings.home)
        self.downloads = PinnedCheckpoints(self._records, offline=offline)
        self._models: dict[str, Detector | HealthClassifier] = {}
        self._lock = threading.Lock()

    @property
    def labels(self) -> tuple[str, ...]:
        """The classes that can be asked for. Some may turn out to have no weights."""
        return tuple(label for label in self._sources if label != HEALTH)

    @property
    def chosen_labels(self) -> tuple[str, ...]:
        """The classes for which ``--weights`` names a folder or a hub id."""
        return tuple(label for label in self.labels if self._sources[label] not in POLICIES)

    def detector(self, label: str) -> Detector:
        known = spelled_as(label, self.labels)
        if known is None:
            raise WeightsUnavailableError(f"No model here detects {plural(label)}. {HOW_TO_TEACH}")
        return cast(Detector, self._model(known))

    def health_classifier(self) -> HealthClassifier:
        return cast(HealthClassifier, self._model(HEALTH))

    def model(self, name: str) -> Detector | HealthClassifier:
        """By class, or ``health``."""
        return self.health_classifier() if name == HEALTH else self.detector(name)

    def nearest_detector(self, labels: tuple[str, ...]) -> Detector:
        """The one to start from in training for these classes, which none may have yet."""
        assigned = {name.lower() for name in self._choices.assigned}
        named = [
            label
            for label in self.labels
            if label in self.chosen_labels or label.lower() in assigned
        ]
        served = [label for label in self.labels if self.has_source(label)]
        wanted = {spelled_as(label, self.labels) for label in labels}
        choices = named or served
        nearest = self.detector(next((label for label in choices if label in wanted), choices[0]))
        if isinstance(nearest, TaughtDetector):
            raise InputError(
                "A taught model cannot be trained further. Run `skytally teach` with more marks, "
                "or leave out --weights."
            )
        return nearest

    def has_source(self, label: str) -> bool:
        return label in bundled_names() or self._sources[label] != "bundled"

    def hub_id(self, label: str) -> str | None:
        """Where the class's weights are downloaded from, if they are."""
        return hub_id_of(self._sources[label], label)

    def needs_download(self, name: str) -> bool:
        """Whether getting the model for a class, or ``health``, would call the hub."""
        known = name if name == HEALTH else spelled_as(name, self.labels)
        if known is None or known in self._models or not (hub_id := self.hub_id(known)):
            return False
        return not self.downloads.settled(hub_id, retry=self._sources[known] != "auto")

    @cached_property
    def _sources(self) -> dict[str, WeightsSource]:
        chosen: dict[str, WeightsSource] = {}
        for source in self._choices.unassigned:
            for label in self._own_labels(source):
                if chosen.setdefault(label, source) != source:
                    raise InputError(
                        f"Both {chosen[label]} and {source} detect {label}. "
                        f"Choose between them with --weights {label}=SOURCE."
                    )
        for name, source in self._choices.assigned.items():
            if source in POLICIES and name not in PUBLISHED:
                raise InputError(f"There are no {source} weights for {name}. Give {name}=FOLDER.")
            chosen[spelled_as(name, tuple(chosen)) or self._label_in(source, name)] = source
        return dict.fromkeys(PUBLISHED, self._choices.policy) | chosen

    def _own_labels(self, source: WeightsSource) -> tuple[str, ...]:
        # A published model is named by which one it is: the livestock one has said "Tree".
        for label, hub_id in PUBLISHED.items():
            if str(source).partition("@")[0] == hub_id:
                return (label,)
        labels = _labels(self._checkpoint(source))
        if not labels:
            raise InputError(f"{source} does not name its class. Give --weights CLASS={source}.")
        return labels

    def _label_in(self, source: WeightsSource, name: str) -> str:
        """A class of the user's own is spelled as its checkpoint spells it."""
        if name in PUBLISHED:
            return name
        return spelled_as(name, _labels(self._checkpoint(source))) or name

    def _model(self, label: str) -> Detector | HealthClassifier:
        with self._lock:
            if label not in self._models:
                self._models[label] = self._make(label)
            return self._models[label]

    def _make(self, label: str) -> Detector | HealthClassifier:
        source = self._sources[label]
        if source == "bundled":
            return self._bundled(label, ())
        if source != "auto":
            named = PUBLISHED[label] if source == "deepforest" else None
            found = self.downloads.get(named, retry=True) if named else self._checkpoint(source)
            return self._from_checkpoint(label, found, self._settings)
        try:
            checkpoint = self.downloads.get(PUBLISHED[label], retry=False)
        except NotDownloadedError as error:
            failure, bundled = error.failure, label in bundled_names()
            if bundled and failure.lasting:
                return self._stand_in(label, str(failure), "`skytally models pull` tries again")
            # A passing fault must not choose the model, or one image would have two counts.
            offer = _BUNDLED_NOW.format(label.lower()) if bundled else HOW_TO_TEACH
            raise NotDownloadedError(PUBLISHED[label], failure, offer) from error
        except InputError as error:
            return self._stand_in(label, unreadable(error), _UPDATE)
        plain = self._settings.model_copy(update=_FOR_VETTING)
        make = partial(self._from_checkpoint, label, checkpoint, plain)
        if fault := fault_of(checkpoint, make, self._records):
            return self._stand_in(label, fault, _UPDATE)
        return self._from_checkpoint(label, checkpoint, self._settings)

    def _stand_in(self, label: str, cause: str, remedy: str) -> Detector | HealthClassifier:
        if label not in bundled_names():
            raise WeightsUnavailableError(
                f"{PUBLISHED[label]} is not used, because {cause}; {remedy}. {HOW_TO_TEACH}"
            )
        model = "alive/dead classifier" if label == HEALTH else f"{label.lower()} detector"
        caveat = f"Skytally's bundled {model} stood in for DeepForest's, because {cause}; {remedy}."
        return self._bundled(label, (caveat,))

    def _bundled(self, label: str, caveats: tuple[str, ...]) -> Detector | HealthClassifier:
        if label not in bundled_names():
            name = label.lower()
            raise WeightsUnavailableError(
                f"No bundled model detects {plural(label)}; --weights {name}=deepforest downloads "
                f"DeepForest's. {HOW_TO_TEACH}"
            )
        model = BundledHealth if label == HEALTH else BundledDetector
        return model(self._settings.precision, caveats, name=bundled_names()[label])

    def _from_checkpoint(
        self, label: str, found: StoredModel, settings: Settings
    ) -> Detector | HealthClassifier:
        own = _labels(found)
        if (label == HEALTH) != (own == (HEALTH,)):
            kind = "a detector" if label == HEALTH else "an alive/dead classifier"
            raise InputError(f"{found.name} is {kind}, so it cannot be the weights for {label}.")
        if len(own) > 1 and label not in own:
            raise InputError(f"{found.name} detects {', '.join(own)}, but not {label}.")
        if len(own) > 1:
            for sibling, made in self._models.items():
                if self._sources[sibling] == self._sources[label] and sibling in own:
                    return made
        served = own if len(own) > 1 else (label,)
        if isinstance(found, SmallFolder) and found.manifest.network == "taught":
            return TaughtDetector(found, served)
        if isinstance(found, SmallFolder):
            small = BundledHealth if label == HEALTH else BundledDetector
            return small.trained(found, settings.precision, served)
        from skytally.detection.deepforest.devices import choose_runtime

        runtime = choose_runtime(settings, self._records)
        if label == HEALTH:
            classifier = cast(Checkpoint[ClassifierConfig], found)
            return DeepForestHealth(classifier, runtime, settings)
        detector = cast(Checkpoint[DetectorConfig], found)
        return DeepForestDetector(detector, served, runtime, settings)

    def _checkpoint(self, source: WeightsSource) -> StoredModel:
        if isinstance(source, Path):
            if small := SmallFolder.at(source):
                return small
            return read_checkpoint(str(source), source, folder_revision(source, self._records))
        try:
            return self.downloads.get(source, retry=True)
        except NotDownloadedError as error:
            if error.failure.kind == "missing":
                raise InputError(
                    f"--weights {source} is not a folder here, and {error.failure}. "
                    "Check the name; a private model needs HF_TOKEN."
                ) from error
            raise


def _labels(checkpoint: StoredModel) -> tuple[str, ...]:
    if isinstance(checkpoint, SmallFolder):
        return checkpoint.manifest.labels
    if isinstance(checkpoint.config, ClassifierConfig):
        return (HEALTH,)
    return tuple(standard_label(label) for label in checkpoint.config.labels)
