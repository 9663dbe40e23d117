"""Crowns and points in GeoJSON, a GeoPackage, a shapefile or KML."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from skytally.domain.classes import Classes, is_known_kind
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.annotations.class_names import class_of
from skytally.formats.annotations.rows import Rows
from skytally.formats.annotations.table_rows import rows_of_shapes
from skytally.formats.files import some_of
from skytally.formats.tables import Table, column_key
from skytally.formats.vectors import NESTING, VectorLayer, read_layers
from skytally.settings import Settings


class SeveralLayersError(InputError):
    """A front end may offer the ``layers`` as a choice."""

    def __init__(self, layers: Sequence[str], message: str) -> None:
        super().__init__(message)
        self.layers = layers


def read(path: Path, scene: Scene, settings: Settings) -> Rows:
    wanted = settings.layer
    layers = read_layers(path, scene, settings.max_boxes, "SKYTALLY_MAX_BOXES", wanted)
    named = [_class_named_by(layer) for layer in layers]
    if len(layers) > 1 and wanted is None and not _are_of_separate_classes(named):
        listed = some_of([f"{layer.name} ({len(layer.shapes):,})" for layer in layers], 20)
        raise SeveralLayersError(
            [layer.name for layer in layers],
            f"{path.name} has {len(layers)} layers, which may not be meant together: {listed}. "
            "Name one with --layer, or several with commas between them.",
        )
    shapes = np.concatenate([np.empty(0, object), *(layer.shapes for layer in layers)])
    table = Table(path.name, ",", _columns(layers), range(1, len(shapes) + 1))
    rows = rows_of_shapes(table, shapes, all(layer.on_map for layer in layers))
    if len(layers) > 1:
        own = np.repeat(np.array(named, dtype=object), [len(layer.shapes) for layer in layers])
        labels = rows.attributes.labels
        labels = np.where(labels == "", own[rows.numbers - 1], labels)
        rows = replace(rows, attributes=replace(rows.attributes, labels=labels))
    rows = replace(rows, suggested_class=named[0] if named else "")
    return rows.noted(*dict.fromkeys(layer.warning for layer in layers if layer.warning))


def _class_named_by(layer: VectorLayer) -> str:
    """A layer called "sheep" holds sheep. One called "sheep paddock" may hold anything."""
    return layer.name if is_known_kind(layer.name) and layer.name.isalpha() else ""


def _are_of_separate_classes(named: Sequence[str]) -> bool:
    """The oaks of one layer may be among the trees of another."""
    classes = Classes(tuple(set(map(class_of, named))), from_file=True)
    nested = any(classes.members(label) for label in classes.labels)
    return all(named) and len(classes.labels) == len(named) and not nested


def _keyed(layer: VectorLayer) -> dict[str, list[str]]:
    """``attributes.score`` is the score, but ``annotator.name`` is not the name."""
    keyed = {column_key(title): cells for title, cells in layer.fields.items()}
    for title, cells in layer.fields.items():
        if (own := column_key(title.rpartition(NESTING)[2])) not in ("name", "id"):
            keyed.setdefault(own, cells)
    return keyed


def _columns(layers: Sequence[VectorLayer]) -> dict[str, list[str]]:
    fields = list(map(_keyed, layers))
    return {
        key: [
            cell
            for layer, own in zip(layers, fields, strict=True)
            for cell in own.get(key) or [""] * len(layer.shapes)
        ]
        for key in dict.fromkeys(key for own in fields for key in own)
    }
