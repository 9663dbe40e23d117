"""Writes files of boxes and zones as other tools do, and reads them for the sample plot."""

import csv
import io
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyogrio
import shapely

from skytally.domain.detections import Detections
from skytally.domain.window import Orientation
from skytally.formats.annotations import one_image
from skytally.formats.annotations.frames import LabelledImage
from skytally.settings import Settings
from tests.rasters import NORTH_UP, PLOT, PLOT_LABELS, UTM

CORNERS = ("xmin", "ymin", "xmax", "ymax")
with PLOT_LABELS.open() as file:
    TREES = np.array([[float(row[key]) for key in CORNERS] for row in csv.DictReader(file)])
WEST, EAST = shapely.box(0, 0, 200, 400), shapely.box(200, 0, 400, 400)


class Read(NamedTuple):
    boxes: Detections
    warnings: tuple
    labels: tuple


def read_boxes(path, scene, **settings):
    return _read(one_image.read_boxes, path, scene, settings)


def read_frame(frame, scene):
    return _read(one_image.read_frame, frame, scene, {})


def _read(reader, source, scene, settings):
    image = LabelledImage(Path(scene.name), scene, Orientation())
    given = reader(source, image, Settings(**settings))
    return Read(given.boxes, given.warnings, given.classes.labels)


def saved(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return path


def table(boxes, titles=CORNERS, **columns):
    """A column may be one value for every row."""
    columns = {k: v if isinstance(v, list) else [v] * len(boxes) for k, v in columns.items()}
    rows = ([*box, *cells] for box, *cells in zip(boxes, *columns.values(), strict=True))
    csv.writer(text := io.StringIO()).writerows([[*titles, *columns], *rows])
    return text.getvalue()


def bbox(box, **more):
    left, top, right, bottom = map(float, box)
    return {"image_id": 1, "category_id": 1, "bbox": [left, top, right - left, bottom - top]} | more


def coco(items, images=(PLOT.name,), size=(400, 400), classes=("Tree",), parent=None):
    return {
        "images": [
            {"id": n, "file_name": name, "width": size[0], "height": size[1]}
            for n, name in enumerate(images, 1)
        ],
        "categories": [
            {"id": n, "name": name, "supercategory": parent} for n, name in enumerate(classes, 1)
        ],
        "annotations": list(items),
    }


def tags(**values):
    return "".join(f"<{key}>{value}</{key}>" for key, value in values.items())


def voc(boxes, image=PLOT.name, size=(400, 400), extras=None):
    objects = (
        tags(object=tags(name="Tree", bndbox=tags(**dict(zip(CORNERS, box, strict=True)))) + extra)
        for box, extra in zip(boxes, extras or [""] * len(boxes), strict=True)
    )
    head = tags(filename=image, size=tags(width=size[0], height=size[1]))
    return tags(annotation=head + "".join(objects))


def voc_attribute(name, value):
    return tags(attributes=tags(attribute=tags(name=name, value=value)))


def cvat(shapes, image=PLOT.name, size=(400, 400)):
    head = f'<image name="{image}" width="{size[0]}" height="{size[1]}">'
    return tags(annotations=f"{head}{''.join(shapes)}</image>")


def cvat_box(box, more="", inside=""):
    sides = 'xtl="{}" ytl="{}" xbr="{}" ybr="{}"'.format(*box)
    return f'<box label="Tree" {sides} {more}>{inside}</box>'


def labelme(shapes, image=PLOT.name, size=(400, 400)):
    return {"shapes": shapes, "imagePath": image, "imageWidth": size[0], "imageHeight": size[1]}


def drawn(kind, points, **more):
    points = np.reshape(points, (-1, 2)).tolist()
    return {"label": "Tree", "shape_type": kind, "points": points, "group_id": None} | more


def region(box, name="a", size=(400, 400), **more):
    left, top, right, bottom = np.divide(box, [*size, *size]) * 100
    value = {"x": left, "y": top, "width": right - left, "height": bottom - top, "rotation": 0}
    return {
        "id": name,
        "type": "rectanglelabels",
        "from_name": "label",
        "original_width": size[0],
        "original_height": size[1],
        "value": value | {"rectanglelabels": ["Tree"]} | more,
    }


def task(*annotations, image=f"/data/upload/3/0a1b2c3d-{PLOT.name}"):
    made = [one if isinstance(one, dict) else {"result": one} for one in annotations]
    return {"data": {"image": image}, "annotations": made}


def yolo(boxes, *tails):
    centres, sides = (boxes[:, :2] + boxes[:, 2:]) / 800, (boxes[:, 2:] - boxes[:, :2]) / 400
    rows = zip(np.hstack([centres, sides]), *tails, strict=True)
    return "".join(" ".join(map(str, [0, *box, *tail])) + "\n" for box, *tail in rows)


def on_map(shapes):
    matrix = np.reshape(NORTH_UP[:6], (2, 3))
    return shapely.transform(shapes, lambda xy: xy @ matrix[:, :2].T + matrix[:, 2])


def layer(path, shapes, title="layer", **fields):
    columns = [np.array(v, object if isinstance(v[0], str) else None) for v in fields.values()]
    pyogrio.raw.write(
        path,
        shapely.to_wkb(on_map(np.array(shapes))),
        columns,
        list(fields),
        layer=title,
        driver="KML" if path.suffix == ".kml" else None,
        crs=UTM,
        geometry_type="Unknown",
    )
    return path


def geojson(shapes, **properties):
    features = [
        {"type": "Feature", "properties": properties, "geometry": shape.__geo_interface__}
        for shape in shapes
    ]
    return {"type": "FeatureCollection", "features": features}
