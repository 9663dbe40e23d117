"""Works through many images: a bad one is reported, and the rest go on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from skytally import extras
from skytally.cli.terminal import ProgressDisplay, note
from skytally.errors import InputError

if TYPE_CHECKING:
    from skytally.domain.events import Report
    from skytally.domain.scene import Scene
    from skytally.project.early_detection import Wanted
    from skytally.project.project import Project
    from skytally.settings import Settings

T = TypeVar("T")

_IMAGES_AT_ONCE = 16


@dataclass
class Campaign:
    images: Sequence[Path]
    settings: Settings
    beside: Mapping[str, Any] = field(default_factory=dict)
    """The files that go with every image, by their fields in ``Files``."""
    failures: dict[Path, InputError] = field(default_factory=dict)
    _scenes: list[Scene] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._uses = Counter(image.name.casefold() for image in self.images)

    def name_of(self, image: Path) -> str:
        """The file's name, or its path where two folders use the same name."""
        return image.absolute().name if self._uses[image.name.casefold()] == 1 else image.as_posix()

    def each(self, work: Callable[[Project, Report], T], wanted: Wanted) -> Iterator[tuple[str, T]]:
        """Each good image's name and result, in order."""
        from skytally.detection.catalogue import Catalogue
        from skytally.detection.tiler import overlapped
        from skytally.domain.events import finished
        from skytally.llm.pool import ModelPool
        from skytally.project.early_detection import detect_while_reading
        from skytally.project.project import Files, Project

        models = Catalogue(self.settings), ModelPool(self.settings)  # shared, so each loads once
        spread = self.settings.scheduler is not None and len(self.images) > 1
        if spread:  # now, since other threads install nothing
            extras.require("cluster", "--scheduler")

        def attempt(image: Path) -> tuple[Scene, list[str], T] | InputError:
            files = Files(image, **self.beside)
            try:
                with ProgressDisplay(silent=spread) as display:
                    finished(detect_while_reading(files, self.settings, models[0], wanted), display)
                    project = Project(files, self.settings, display, *models)
                    with closing(project):
                        return project.scene, project.warnings, work(project, display)
            except InputError as error:
                return error

        outcomes: Iterator[tuple[Scene, list[str], T] | InputError] = map(attempt, self.images)
        if spread:  # a small image is one task, so many must be under way to fill the workers
            outcomes = overlapped(attempt, ([image] for image in self.images), _IMAGES_AT_ONCE)
        for image, outcome in zip(self.images, outcomes, strict=True):
            name = self.name_of(image)
            if isinstance(outcome, InputError):
                if len(self.images) == 1:
                    raise outcome
                self.failures[image] = outcome
                note(f"Skipped {name}: {outcome}")
                continue
            scene, warnings, result = outcome
            self._scenes.append(scene)
            for warning in warnings:
                note(f"Note: {name}: {warning}")
            yield name, result

    def finish(self) -> None:
        """Warns against adding up images that share ground, and sets the exit status."""
        from skytally.imagery.overlap import overlap_warnings

        for warning in overlap_warnings(self._scenes):
            note(f"Note: {warning}")
        if self.failures:
            note(f"Error: {len(self.failures)} of {len(self.images)} images were skipped.")
            raise typer.Exit(2)
