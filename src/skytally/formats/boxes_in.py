"""Reads boxes and points from tables, labelling tools' and GIS files, judged by their content."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from xml.etree.ElementTree import ParseError

import numpy as np
import shapely
from defusedxml import ElementTree

from skytally.domain.arrays import Floats, Mask
from skytally.domain.classes import folded_into_parents
from skytally.domain.detections import Detections, are_points
from skytally.domain.outlines import true_outlines
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats import points_in
from skytally.formats.box_rows import BoxRows, accept, relabelled, strays
from skytally.formats.files import decode, read_bytes
from skytally.formats.tables import Table, column_key, from_cell, read_table
from skytally.formats.vectors import is_binary_vector, read_features, unplaced

CORNERS = ("xmin", "ymin", "xmax", "ymax")
FRAME_NAME = "the data frame"
_LABEL = ("label", "class", "classname", "category")
_POINT_LABEL = (*_LABEL, "species")
_SCORE = ("score", "confidence", "conf")
_HEALTH = ("health", "cropmodellabel", "cropmodel")
_IMAGE = ("imagepath", "image", "filename", "imagename")
_POINT_IMAGE = (*_IMAGE, "file", "photo", "imagefile")
_YOLO_LINE = re.compile(r"\s*\d+(?:[ \t]+[-+\d.eE]+){4,}\s*")

T = TypeVar("T")


class FileBoxes(NamedTuple):
    boxes: Detections
    """This image's."""
    warnings: tuple[str, ...]
    labels: tuple[str, ...]
    """The file's classes. One that only its other images have was looked for on this one too."""
    folded: tuple[str, ...]
    """What it calls its Livestock, if it never calls them that."""


def read_boxes(path: Path, scene: Scene, limit: int, *, apart: bool = True) -> FileBoxes:
    """Without ``apart``, sheep and cattle are always the one class Livestock."""
    return _of_image(read_rows(path, scene, limit), path.name, scene, apart)


def read_rows(path: Path, scene: Scene, limit: int) -> BoxRows:
    """Every row, whichever image it is for."""
    try:
        rows = _read(path, scene, limit)
    except (
        KeyError,
        IndexError,
        TypeError,
        ValueError,
        AttributeError,
        ParseError,
        RecursionError,
    ) as error:
        detail = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:200]
        raise InputError(f"{path.name} is malformed ({detail}). Export it again.") from error
    if len(rows.numbers) > limit:
        raise InputError(
            f"{path.name} has more than the limit of {limit:,} boxes. "
            "Raise it with SKYTALLY_MAX_BOXES."
        )
    return rows.with_plain_points()


def read_frame(frame: Any, scene: Scene, limit: int, *, apart: bool = True) -> FileBoxes:
    """From a pandas data frame, by way of the reader of its CSV."""
    titles = {column_key(str(title)) for title in frame.columns}
    if "geometry" in titles and (titles >= set(CORNERS) or titles >= {"x", "y"}):
        frame = frame.drop(columns="geometry", errors="ignore")
    elif hasattr(frame, "to_crs") and frame.crs is not None:
        if scene.crs is None:
            raise unplaced(FRAME_NAME, scene)
        frame = frame.to_crs(scene.crs)
    rows = _table(FRAME_NAME, frame.to_csv(index=False), scene, limit)
    return _of_image(rows.with_plain_points(), FRAME_NAME, scene, apart)


def _of_image(rows: BoxRows, name: str, scene: Scene, apart: bool) -> FileBoxes:
    found, warnings = accept(rows, name, scene)
    labels = rows.classes()
    renamed = {} if apart and found.is_point.any() else folded_into_parents(labels, apart=apart)
    found = relabelled(found, renamed)
    elsewhere = labels if len(set(rows.images or ())) > 1 or rows.units == "map" else ()
    every = {*np.unique(found.labels).tolist(), *(renamed.get(one, one) for one in elsewhere)}
    folded = tuple(label for label, parent in renamed.items() if parent not in labels)
    return FileBoxes(found, (*warnings, *strays(found.labels, name)), tuple(sorted(every)), folded)


def _read(path: Path, scene: Scene, limit: int) -> BoxRows:
    if is_binary_vector(read_bytes(path, 16)):
        return _vector(path, scene, limit)
    text = decode(read_bytes(path))
    start = text[:4096].strip()
    if start.startswith("{"):
        content = json.loads(text)
        if "points" in content and "classes" in content:
            return points_in.dotdotgoose(content)
        return _coco(content) if "annotations" in content else _vector(path, scene, limit)
    if start.startswith("<"):
        return _vector(path, scene, limit) if "<kml" in start else _voc(text)
    if _YOLO_LINE.fullmatch(start.partition("\n")[0]):
        return _yolo(path, text, scene)
    return _table(path.name, text, scene, limit)


def _pick(columns: Mapping[str, T], names: Sequence[str]) -> T | None:
    return next((columns[name] for name in names if name in columns), None)


def _table(name: str, text: str, scene: Scene, limit: int) -> BoxRows:
    table = read_table(name, text, CORNERS, limit, *points_in.POINT_COLUMNS)
    if table is None:
        raise InputError(
            f"{name} has no header with the columns {', '.join(CORNERS)} for boxes, or x and y for "
            "points. It can also be Pascal VOC, COCO, YOLO, DotDotGoose's .pnt, GeoJSON, a "
            "GeoPackage or a shapefile."
        )
    score = [key for key in _SCORE if key in table.columns][:1]

    def rows_of(boxes: Floats, scores: Floats, *titles: Sequence[str]) -> BoxRows:
        labels, images, health = (
            None if column is None else list(map(from_cell, column))
            for column in (_pick(table.columns, names) for names in (*titles, _HEALTH))
        )
        return BoxRows(boxes, table.lines, labels, scores[:, 0] if score else None, health, images)

    keys = points_in.point_columns(table)
    if keys and not set(CORNERS) <= set(table.columns):
        points, on_map = points_in.table_points(table, keys, scene)
        scores = table.numbers([*keys, *score] if len(keys) > 1 else score)[..., -1:]
        rows = rows_of(np.tile(points, 2), scores, _POINT_LABEL, _POINT_IMAGE)
        rows = points_in.with_imagej_names(replace(rows, points=np.ones(len(points), bool)), table)
        return replace(rows, images=None, units="map") if on_map else rows
    numbers = table.numbers([*CORNERS, *score])
    rows = rows_of(numbers[:, :4], numbers[:, 4:], _LABEL, _IMAGE)
    return _with_stated_points(rows, table) if keys == ("x", "y") else rows


def _with_stated_points(rows: BoxRows, table: Table) -> BoxRows:
    """Among boxes, a point has an x and a y, and corners that are blank or the same."""
    blank = np.asarray(np.isnan(rows.boxes).all(axis=1))
    sizeless = blank | are_points(rows.boxes)
    if not sizeless.any():
        return rows
    stated = np.tile(table.numbers(["x", "y", *CORNERS])[:, :2], 2)
    placed = np.isfinite(stated).all(axis=1)
    # Where the boxes have an x and y too, those are centres, and say nothing about a row.
    points = placed & (blank if (placed & ~sizeless).any() else sizeless)
    return replace(rows, boxes=np.where(blank[:, None], stated, rows.boxes), points=points)


def _from_records(
    boxes: Any,
    records: Sequence[Mapping[str, Any]],
    warnings: Sequence[str] = (),
    points: Mask | None = None,
) -> BoxRows:
    keys = {key: column_key(key) for key in set().union(*records)}
    records = [{keys[k]: v for k, v in record.items() if v is not None} for record in records]

    def texts(names: Sequence[str]) -> list[str] | None:
        cells = [_pick(record, names) for record in records]
        if all(cell is None for cell in cells):
            return None
        return ["" if cell is None else from_cell(str(cell)) for cell in cells]

    scores, labels = texts(_SCORE), texts(_LABEL) or texts(["name"])
    if points is not None and points.all():
        labels = texts((*_POINT_LABEL, "type")) or points_in.unnumbered(labels)
    return BoxRows(
        np.array(boxes, dtype=float).reshape(-1, 4),
        range(1, len(records) + 1),
        labels,
        None if scores is None else np.array([float(score or "nan") for score in scores]),
        texts(_HEALTH),
        texts(_IMAGE),
        warnings,
        points=points,
    )


def _vector(path: Path, scene: Scene, limit: int) -> BoxRows:
    features = read_features(path, scene, limit, "SKYTALLY_MAX_BOXES")
    shapes = np.array(features.shapes, dtype=object)
    several = shapely.get_type_id(shapes) == shapely.GeometryType.MULTIPOINT
    several &= ~shapely.is_empty(shapes)
    owners = np.arange(len(shapes)).repeat(np.where(several, shapely.get_num_geometries(shapes), 1))
    parts = shapes[owners]
    parts[several[owners]] = shapely.get_parts(shapes[several])
    # Map coordinates already say which image a box is on.
    placed = scene.crs is not None and not features.warnings
    records = [
        {key: value for key, value in fields.items() if not (placed and column_key(key) in _IMAGE)}
        for fields in features.attributes
    ]
    rows = _from_records(
        shapely.bounds(parts),
        [records[owner] for owner in owners],
        tuple(dict.fromkeys(features.warnings)),
        (shapely.get_type_id(parts) == shapely.GeometryType.POINT) | shapely.is_missing(parts),
    )
    rows = replace(rows, numbers=(owners + 1).tolist(), outlines=true_outlines(parts))
    return replace(rows, units="map" if placed else "derived")


def _voc(text: str) -> BoxRows:
    root = ElementTree.fromstring(text.strip())
    if root.tag != "annotation":
        raise ValueError(f"Pascal VOC starts with <annotation>, not <{root.tag}>")
    objects = root.findall("object")
    boxes = [[item.findtext(f"bndbox/{side}") or "nan" for side in CORNERS] for item in objects]
    image = root.findtext("filename")
    records = [{"image": image, **{child.tag: child.text for child in item}} for item in objects]
    points = np.array([item.find("point") is not None for item in objects], dtype=bool)
    return _among_boxes(_from_records(boxes, records), points)


def _coco(content: Mapping[str, Any]) -> BoxRows:
    images = {image["id"]: image["file_name"] for image in content.get("images", ())}
    classes = {category["id"]: category["name"] for category in content.get("categories", ())}
    boxes, records = [], []
    for item in content["annotations"]:
        x, y, width, height = map(float, item["bbox"])
        boxes.append([x, y, x + width, y + height])
        details = {**item.get("attributes", {}), **item}
        records.append(
            {
                "label": classes[item["category_id"]],
                "image": images[item["image_id"]] if images else None,
                "score": details.get("score"),
                "health": details.get("health"),
            }
        )
    points = np.array([bool(item.get("keypoints")) for item in content["annotations"]], dtype=bool)
    shapes = np.array([_segmentation(item) for item in content["annotations"]], dtype=object)
    return _among_boxes(
        replace(_from_records(boxes, records), outlines=true_outlines(shapes)), points
    )


def _segmentation(item: Mapping[str, Any]) -> shapely.Geometry | None:
    """Its polygons. A mask in run lengths is passed over."""
    if not isinstance(rings := item.get("segmentation"), list):
        return None
    flat = [one for one in rings if isinstance(one, list) and len(one) >= 6]
    polygons = [shapely.polygons(np.reshape(one, (-1, 2))) for one in flat]
    return shapely.multipolygons(polygons) if polygons else None


def _among_boxes(rows: BoxRows, stated: Mask) -> BoxRows:
    """A row that has a point as well as a size is a box."""
    return replace(rows, points=stated & are_points(rows.boxes))


def _yolo(path: Path, text: str, scene: Scene) -> BoxRows:
    names = _yolo_classes(path)
    lines = [
        (number, line.split()) for number, line in enumerate(text.splitlines(), 1) if line.strip()
    ]
    boxes, scores, labels = [], [], []
    shapes, size = np.full(len(lines), None), np.array([scene.width, scene.height])
    for row, (number, (kind, *cells)) in enumerate(lines):
        values = np.array(cells, dtype=float)
        if len(values) < 4 or np.abs(values).max() > 2:
            raise ValueError(f"line {number} is not a class and fractions of the image's size")
        if len(values) > 5:  # a polygon, perhaps followed by a score
            points = values[: len(values) // 2 * 2].reshape(-1, 2)
            shapes[row] = shapely.polygons((points * size).round(3))
            boxes.append([*points.min(axis=0), *points.max(axis=0)])
        else:
            boxes.append([*(values[:2] - values[2:4] / 2), *(values[:2] + values[2:4] / 2)])
        scores.append(values[-1] if len(values) % 2 else np.nan)
        labels.append(names[int(kind)] if names else kind)
    if not names and len(set(labels)) > 1:
        raise InputError(
            f"{path.name} has several class numbers. Put their names in classes.txt beside it."
        )
    pixels = (np.array(boxes) * np.tile(size, 2)).round(3)
    numbers = [number for number, _ in lines]
    rows = BoxRows(pixels, numbers, labels if names else None, np.array(scores), units="derived")
    return replace(rows, outlines=true_outlines(shapes))


def _yolo_classes(path: Path) -> list[str]:
    for folder in path.absolute().parents[:3]:
        for name in ("classes.txt", "obj.names"):
            if (folder / name).is_file():
                return [line.strip() for line in decode(read_bytes(folder / name)).splitlines()]
        if (folder / "data.yaml").is_file():
            import yaml

            try:
                names = yaml.safe_load(decode(read_bytes(folder / "data.yaml")))["names"]
            except yaml.YAMLError as error:
                raise ValueError("the data.yaml that names its classes is not YAML") from error
            return [str(names[index]) for index in range(len(names))]
    return []
