"""The models that one visitor has taught. Each has a folder, which never changes."""

from __future__ import annotations

import re
import secrets
import shutil
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from skytally.detection.catalogue import Catalogue
from skytally.domain.corrections import same_class
from skytally.domain.events import Report, finished
from skytally.domain.plan import Frozen
from skytally.errors import InputError
from skytally.formats.files import replacing
from skytally.project.project import Project
from skytally.questions.grammar.lexicon import Lexicon
from skytally.settings import Settings
from skytally.sources.detected import DetectedBoxes
from skytally.web.kept_examples import KeptImage, keep, reopened
from skytally.web.state import read_versioned

if TYPE_CHECKING:
    from skytally.teaching.examples import Example
    from skytally.teaching.teacher import Teacher

FORMAT = 1
_RECORD, _MODEL, _CROPS = "record.json", "model", "crops"
_LONGEST_TITLE = 50


class TaughtModel(Frozen):
    format: int = FORMAT
    name: str
    """Of its folder."""
    number: int
    """Of two that have a class, the one with the higher serves it."""
    title: str
    """Names its weights in answers, exports and downloads."""
    labels: tuple[str, ...]
    summary: tuple[str, ...]
    images: tuple[KeptImage, ...]


class TaughtModels:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        self._catalogues: dict[str, Catalogue] = {}
        records = filter(None, map(_read, folder.glob(f"*/{_RECORD}")))
        self.models = tuple(sorted(records, key=lambda model: -model.number))
        """The newest first."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(label for model in self.models for label in model.labels))

    def serving(self, label: str) -> TaughtModel | None:
        return next((m for m in self.models if any(same_class(label, x) for x in m.labels)), None)

    def idle(self, project: Project) -> list[str]:
        """The taught classes that are not in use there, and that no file or folder gives."""
        given = [*project.chosen_labels, *(() if project.source.detects else project.source.labels)]
        return [x for x in self.labels if not any(same_class(x, one) for one in given)]

    def asked_for(self, question: str, project: Project) -> list[str]:
        """The idle ones that it names; and those marked there, which it could count in passing."""
        if not (idle := self.idle(project)):
            return []
        words = Lexicon([*project.classes.given, *idle], []).read(question)
        named = {x for token in words if token.kind == "class" for x in token.value}
        marked = project.ledger.corrections().labels
        return [x for x in idle if x in named or any(same_class(x, one) for one in marked)]

    def named(self, name: str) -> TaughtModel:
        if (model := next((one for one in self.models if one.name == name), None)) is None:
            raise InputError("That model has been taught again or deleted. Reload the page.")
        return model

    def weights(self, model: TaughtModel) -> Path:
        """The folder that ``--weights`` takes."""
        return self._folder / model.name / _MODEL / model.title

    def source(self, model: TaughtModel, project: Project) -> DetectedBoxes:
        # The folder is on this machine only, so no cluster can run it.
        own = {"weights": str(self.weights(model)), "scheduler": None}
        settings = project.settings.model_copy(update=own)
        if model.name not in self._catalogues:
            self._catalogues[model.name] = Catalogue(settings, auto="bundled")
        return project.detected_by(self._catalogues[model.name], settings)

    def images(self, labels: Iterable[str]) -> dict[str, tuple[Path, KeptImage]]:
        """Those that these classes were taught on, by hash, with the folder of their crops."""
        models = filter(None, map(self.serving, labels))
        return {
            image.pixel_hash: (self._folder / model.name / _CROPS, image)
            for model in sorted(models, key=lambda model: model.number)
            for image in model.images
        }

    def teach(
        self,
        example: Example,
        labels: tuple[str, ...],
        earlier: list[tuple[Path, KeptImage]],
        try_out: Callable[[TaughtModel], None],
        report: Report,
    ) -> TaughtModel:
        """The model is kept only if ``try_out`` ends well. Otherwise all stays as it was."""
        folder = self._folder / secrets.token_hex(6)
        title = "-".join(re.findall(r"\w+", " ".join(sorted(labels)).lower()))[:_LONGEST_TITLE]
        try:
            with ExitStack() as files:
                examples = []
                for crops, image in earlier:
                    examples += reopened(image, labels, crops, self._settings, files)
                # An image on which nothing was said would only pass for empty ground.
                if len(example.marks) or len(example.rejected) or example.complete:
                    examples.append(example)
                steps = self._teacher.teach(examples, folder / _MODEL / title)
                lesson = finished(steps, report)
            size = (example.object_px if earlier else None) or lesson.object_px
            own = keep(example, labels, size, folder / _CROPS)
            (folder / _CROPS).mkdir(exist_ok=True)
            for crops, image in earlier:
                for crop in image.crops:
                    shutil.copy(crops / crop.file, folder / _CROPS)
            model = TaughtModel(
                name=folder.name,
                number=max((model.number for model in self.models), default=0) + 1,
                title=title,
                labels=lesson.labels,
                summary=tuple(lesson.summary()),
                images=(*(image for _, image in earlier), *([own] if own.crops else [])),
            )
            try_out(model)
            with replacing(folder / _RECORD) as scratch:
                scratch.write_text(model.model_dump_json(), encoding="utf-8")
        except BaseException:
            self._discard(folder.name)
            raise
        self.models = (model, *self.models)
        return model

    def delete(self, model: TaughtModel) -> None:
        self.models = tuple(other for other in self.models if other is not model)
        self._discard(model.name)

    def delete_superseded(self) -> None:
        """With any folder that a killed server left half written."""
        for model in self.models:
            if all(self.serving(label) is not model for label in model.labels):
                self.delete(model)
        for folder in self._folder.iterdir():
            if not (folder / _RECORD).exists():
                self._discard(folder.name)

    @cached_property
    def _teacher(self) -> Teacher:
        from skytally.teaching.teacher import Teacher

        return Teacher()

    def _discard(self, name: str) -> None:
        self._catalogues.pop(name, None)
        (self._folder / name / _RECORD).unlink(missing_ok=True)
        shutil.rmtree(self._folder / name, ignore_errors=True)


def _read(path: Path) -> TaughtModel | None:
    """None for a damaged record, whose folder is left as it is."""
    try:
        stored = read_versioned(path, FORMAT, "A model of yours was taught")
        return TaughtModel.model_validate({**stored, "name": path.parent.name})
    except (ValueError, KeyError, TypeError):
        return None
