"""Reads back what a report says, and makes the stands and plots that its tests use."""

import html
import json
import re

import pypdfium2
import shapely

from tests.rasters import NORTH_UP, UTM


def pdf_pages(path):
    document = pypdfium2.PdfDocument(path)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(path):
    if path.suffix == ".pdf":
        return " ".join(pdf_pages(path))
    body = path.read_text(encoding="utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def zones_file(path, boxes):
    """From each name's rectangle, in the sample plot's pixels."""
    features = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": shapely.box(*NORTH_UP @ box[:2], *NORTH_UP @ box[2:]).__geo_interface__,
        }
        for name, box in boxes.items()
    ]
    crs = {"type": "name", "properties": {"name": UTM}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
    return path


def plots_file(path):
    places = [(70, 70, 9), (70, 330, 6), (200, 200, 5), (330, 70, 7), (330, 330, 8)]
    rows = [
        "P{},{:.2f},{:.2f},6,{}".format(number, *NORTH_UP @ (x, y), count)
        for number, (x, y, count) in enumerate(places, 1)
    ]
    path.write_text("\n".join(["Plot,X,Y,Radius (m),Field count", *rows]))
    return path
