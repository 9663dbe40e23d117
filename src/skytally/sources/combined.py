"""Several sources as one, such as a visitor's taught models beside the tree model."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import dataclass

from skytally.domain.events import Progress
from skytally.domain.layer import BoxSource, Layer, Need
from skytally.domain.scene import Scene


@dataclass
class CombinedBoxes:
    usual: BoxSource
    by_class: Mapping[str, BoxSource]
    """These come before the usual one."""

    def __post_init__(self) -> None:
        self.detects: bool = self.usual.detects

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.usual.labels, *self.by_class]))

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        return self.by_class.get(need.label, self.usual).fetch(scene, need)
