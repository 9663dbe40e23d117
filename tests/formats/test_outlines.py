"""Crowns' outlines, into GIS files and back."""

import json

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from shapely import affinity

import skytally
from skytally.domain.outlines import RAY_COUNT, before_turning, outlines_of
from skytally.domain.window import Orientation
from tests.rasters import NORTH_UP, PLOT, UTM

TRIANGLE = shapely.Polygon([(20, 20), (120, 20), (20, 120)])
RING = shapely.box(200, 200, 300, 300) - shapely.box(220, 220, 280, 280)
STRAY_PIXEL = shapely.box(20, 300, 60, 340) | shapely.box(60, 340, 70, 350)
BOX = shapely.box(300, 20, 360, 80)
AREAS_M2 = [50, 64, 17, 36 * np.pi / 4]


def area(survey):
    return survey.ask("What is the total crown area?").value


def geojson(path, shapes):
    features = [
        {
            "type": "Feature",
            "properties": {"label": "Tree"},
            "geometry": affinity.affine_transform(shape, NORTH_UP.to_shapely()).__geo_interface__,
        }
        for shape in shapes
    ]
    crs = {"type": "name", "properties": {"name": UTM}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
    return path


@pytest.mark.parametrize("suffix", [".gpkg", ".geojson", ".kml", ".shp"])
def test_polygons_keep_their_shape_and_boxes_their_ellipse(tmp_path, suffix):
    given = skytally.open(
        PLOT, detections=geojson(tmp_path / "in.geojson", [TRIANGLE, RING, STRAY_PIXEL, BOX])
    )
    given.export(given.ask("Show the trees"), written := tmp_path / f"out{suffix}")
    for survey in (given, skytally.open(PLOT, detections=written)):
        assert survey.detect("tree").crown_areas() / 100 == pytest.approx(AREAS_M2, rel=1e-3)
        assert area(survey) == pytest.approx(sum(AREAS_M2), rel=2e-3)
        assert survey.ask("What is the canopy cover?").value == pytest.approx(
            sum(AREAS_M2) / 16, abs=0.03
        )


def test_a_self_crossing_polygon_is_mended(tmp_path):
    bow = shapely.Polygon([(0, 0), (100, 100), (100, 0), (0, 80)])
    survey = skytally.open(PLOT, detections=geojson(tmp_path / "bow.geojson", [bow]))
    assert area(survey) == pytest.approx(shapely.make_valid(bow).area / 100, rel=2e-3)


def test_labelling_tools_polygons_keep_their_shape(tmp_path):
    ring = shapely.get_coordinates(TRIANGLE)[:3].ravel()
    (yolo := tmp_path / "OSBS_029.txt").write_text(f"0 {' '.join(map(str, ring / 400))}")
    item = {"category_id": 1, "bbox": [20, 20, 100, 100], "segmentation": [ring.tolist()]}
    content = {"categories": [{"id": 1, "name": "Tree"}], "annotations": [item]}
    (coco := tmp_path / "coco.json").write_text(json.dumps(content))
    for path in (yolo, coco):
        assert area(skytally.open(PLOT, detections=path)) == pytest.approx(50, rel=2e-3)


def test_detected_outlines_go_into_a_gis_file_and_come_back(tmp_path):
    survey = skytally.open(PLOT)
    found = survey.detect("tree")
    survey.export(survey.ask("Show the trees"), path := tmp_path / "crowns.gpkg")
    again = skytally.open(PLOT, detections=path).detect("tree")
    assert found.outlined.all()
    np.testing.assert_allclose(again.boxes, found.boxes, atol=0.02)
    np.testing.assert_allclose(again.crown_areas(), found.crown_areas(), rtol=1e-3)


@given(st.integers(0, 1000), st.builds(Orientation, st.booleans(), st.booleans(), st.booleans()))
def test_an_outline_fills_its_box_and_turns_with_the_picture(seed, turn):
    rays = np.random.default_rng(seed).integers(70, 200, (1, RAY_COUNT), np.uint8)
    box = np.array([[10.0, 20, 70, 50]])
    (outline,) = outlines_of(box, rays)
    assert outline.is_valid
    assert outline.bounds == tuple(box[0])
    (turned,) = outlines_of(turn.undo_boxes(box, 100, 80), rays[:, before_turning(turn)])
    wanted = shapely.transform(outline, lambda points: turn.undo_points(points, 100, 80))
    assert shapely.hausdorff_distance(turned, wanted) < 0.02
