"""The report's one way to a figure: a typed query, answered as any question is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

import numpy as np
import pyproj

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.classes import TREE, object_class, plural
from skytally.domain.events import Report
from skytally.domain.plan import AreaUnit, LengthUnit, Query, Selection
from skytally.domain.provenance import LayerProvenance
from skytally.domain.scene import Scene
from skytally.errors import SkytallyError, WeightsUnavailableError
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.measures.queries.provisos import provisos
from skytally.project.chat import Chat
from skytally.report.plain_words import PlainWords

SOME_HEIGHTS = "some heights"
"""A topic, where only some of the trees have a height."""


@dataclass
class Figures:
    """It gathers what the answers rested on, for the report's method and limits."""

    chat: Chat
    progress: Report
    us_units: bool = False
    labels: list[str] = field(default_factory=list)
    """The classes that the report covers."""
    unknown: list[str] = field(default_factory=list)
    """Why a class or a figure is missing, or may mislead."""
    caveats: list[str] = field(default_factory=list)
    layers: dict[str, LayerProvenance] = field(default_factory=dict)
    earlier_layers: dict[str, LayerProvenance] = field(default_factory=dict)
    map_numbers: dict[str, int] = field(default_factory=dict)
    """By which the stands are marked on the maps, where their names found no room."""
    used: set[str] = field(default_factory=set)
    """The topics that the report has, so that the method describes no others."""
    _pictures: dict[str, int] = field(default_factory=dict)

    def cover(self, classes: Sequence[str]) -> None:
        """With no classes named: the user's own, else trees, and any that were asked about."""
        labels = [one for name in classes for one in self.chat.project.labels_for(name)]
        for label in dict.fromkeys(labels or _usual_labels(self.chat)):
            try:
                self.layers[label] = self.chat.corrected_layer(
                    label, False, self.progress
                ).provenance
            except WeightsUnavailableError as error:
                self.unknown.append(str(error))
            else:
                self.labels.append(label)
        if not self.labels:
            raise SkytallyError(f"There is nothing to report. {' '.join(self.unknown)}".strip())

    def ask(self, *queries: Query, explain: bool = False) -> Answer | None:
        """None where the data cannot give it; ``explain`` then lists the reason as a limit."""
        answer = self.chat.compute(queries, self.progress)
        if answer.status != "answered":
            self.unknown += [answer.text] * explain
            return None
        self.caveats += answer.caveats
        for label, layer in answer.provenance["layers"].items():
            # Later answers may add health or change, but a comparison keeps low detections.
            self.layers[label] = cast(LayerProvenance, {**layer, **self.layers.get(label, layer)})
        return answer

    def add_provisos(self, label: str, queries: Sequence[Query]) -> None:
        """What the answers to these say beside their figures, of which only those are shown."""
        layer = self.chat.corrected_layer(label, "dead" in self.used)
        self.unknown.append(provisos(Inventory(self.regions, {label: layer}), queries))

    def map_column(self, names: Sequence[Value]) -> dict[str, list[Value]]:
        numbers: list[Value] = [self.map_numbers.get(str(name), "") for name in names]
        return {"Map no.": numbers} if self.map_numbers else {}

    def coordinates(self, pixels: Sequence[tuple[Value, Value]]) -> dict[str, list[Value]]:
        """As a handheld receiver takes them, whatever the map's own system and units."""
        to_degrees = pyproj.Transformer.from_crs(self.scene.crs, "EPSG:4326", always_xy=True)
        east, north = to_degrees.transform(*self.scene.to_map(np.array(pixels, float)).T)
        return {
            "Latitude": [f"{one:.6f}" for one in north],
            "Longitude": [f"{one:.6f}" for one in east],
        }

    @cached_property
    def plain(self) -> PlainWords:
        project = self.chat.project
        files = [path.name for path in project.inputs]
        names = (*files, *(zone.name for zone in project.zones), *project.labels)
        return PlainWords(tuple(dict.fromkeys(names)), self.us_units)

    def numbered(self, kind: str, caption: str) -> str:
        """ "Map 2. Canopy gaps." """
        self._pictures[kind] = self._pictures.get(kind, 0) + 1
        return f"{kind} {self._pictures[kind]}. {caption}"

    @cached_property
    def scene(self) -> Scene:
        return self.chat.image_now().scene

    @cached_property
    def regions(self) -> Regions:
        return Regions(self.scene, self.chat.project.zones)

    @property
    def trees(self) -> Selection:
        """Of every class that has a crown. It has no labels if there is none."""
        return Selection(labels=tuple(one for one in self.labels if object_class(one).has_crown))

    @property
    def places(self) -> str:
        """How figures are broken down."""
        return "zone" if self.regions.stands else "quadrant"

    @property
    def place_title(self) -> str:
        return "Stand" if self.regions.stands and self.trees.labels else self.places.capitalize()

    def place_name(self, group: Value) -> str:
        return str(group) if self.regions.stands else str(group).capitalize()

    @property
    def length_unit(self) -> LengthUnit | None:
        """None leaves it to the scene, as do the next two."""
        return "ft" if self.us_units and self.scene.ground else None

    @property
    def area_unit(self) -> AreaUnit | None:
        return "ft2" if self.us_units and self.scene.ground else None

    @property
    def land_unit(self) -> AreaUnit | None:
        return "acre" if self.us_units and self.scene.ground else None


def found(answer: Answer | None, name: str | None = None) -> Finding | None:
    """The headline, or another finding by name; None unless it has a value or rows."""
    named = (one for one in (answer.findings if answer else ()) if name in (None, one.name))
    finding = next(named, None)
    return finding if finding and (finding.value is not None or finding.table) else None


def title_of(label: str) -> str:
    things = plural(label)
    return things[:1].upper() + things[1:]


def _usual_labels(chat: Chat) -> list[str]:
    project = chat.project
    trees = [TREE] * (project.source.detects and not project.chosen_labels)
    asked = [label for answer in chat.history for label in answer.provenance["layers"]]
    labels = [*trees, *project.classes.given, *(one for one in asked if one in project.labels)]
    return sorted(labels, key=lambda label: label != TREE)
