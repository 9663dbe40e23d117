"""Labels that were drawn on another copy of the image, or under another name."""

import shutil

import numpy as np
import pytest
import shapely
from PIL import ExifTags, Image, ImageOps

import skytally
from skytally.errors import InputError
from skytally.settings import Settings
from skytally.training.evaluation.truth import PlotReader
from tests.formats import given as g
from tests.formats.given import TREES, saved
from tests.rasters import PLOT, plot_pixels

HALF = TREES / 2
TOP = TREES[TREES[:, 3] <= 300]


def boxes(image, path):
    """The same for a question as for training."""
    with skytally.open(image, detections=path) as survey:
        found = survey.detect("tree").boxes
    (plot,) = PlotReader(Settings()).plots([image], path)
    assert plot.truth.boxes.tolist() == found.tolist()
    return found


@pytest.fixture
def wide(tmp_path):
    """400 by 300 px, with no georeference."""
    Image.fromarray(plot_pixels()[:300]).save(tmp_path / "wide.png")
    return tmp_path / "wide.png"


@pytest.mark.parametrize(
    "content",
    [
        g.coco(map(g.bbox, HALF), size=(200, 200)),
        g.voc(HALF, size=(200, 200)),
        g.voc(TREES * 3, "OSBS_029_1200px.jpg", (1200, 1200)),
        g.voc(TREES, size=(0, 0)),
        g.cvat(map(g.cvat_box, HALF), size=(200, 200)),
        g.labelme([g.drawn("rectangle", box) for box in HALF], "..\\OSBS_029.jpg", (200, 200)),
        [g.task([g.region(box, str(n), (200, 200)) for n, box in enumerate(HALF)])],
        [
            g.task(
                [g.region(b, str(n)) for n, b in enumerate(TREES)], image="/f/?d=a%20b/OSBS_029.tif"
            )
        ],
        g.table(HALF, filename=PLOT.name, width=200, height=200),
        g.table(HALF, image_width=200, image_height=200),
        g.table(TREES / 400),
        g.table(TREES * (1, -1, 1, -1)),
        g.coco(map(g.bbox, TREES * 1.6), ["OSBS_029_tif.rf.0f3a9c.jpg"], (640, 640)),
    ],
)
def test_labels_are_mapped_from_what_the_file_states(tmp_path, content):
    assert boxes(PLOT, saved(tmp_path / "labels.txt", content)) == pytest.approx(TREES)


@pytest.mark.parametrize("crs", [None, "EPSG:3857"])
def test_a_drawing_from_qgis_on_a_plain_picture(tmp_path, wide, crs):
    overhanging = np.vstack([TOP, [10, -4, 40, 30]])
    content = g.geojson(shapely.box(*(overhanging * (1, -1, 1, -1)).T))
    content |= {"crs": {"type": "name", "properties": {"name": crs}}} if crs else {}
    assert boxes(wide, saved(tmp_path / "drawn.geojson", content)) == pytest.approx(overhanging)


def test_a_copy_that_was_stretched_into_a_square(tmp_path, wide):
    content = g.voc(TOP * np.tile([1.6, 640 / 300], 2), wide.name, (640, 640))
    assert boxes(wide, saved(tmp_path / "a.xml", content)) == pytest.approx(TOP, abs=0.01)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (g.voc(TOP * 1.6 + (0, 80, 0, 80), "wide.png", (640, 640)), "640 x 640 px.*400 x 300 px"),
        (g.voc(TOP[TOP[:, 2] < 300], "wide.png", (300, 300)), "another shape"),
        (g.voc(TOP[:, [1, 0, 3, 2]], "wide.png", (300, 400)), "another shape"),
        (g.voc(TOP, "wide.png", (100, 75)), "that size cannot be right"),
        (g.table(TOP * 2), "larger or turned copy"),
        (
            g.voc(TOP, "wide_0.png", (400, 300)),
            "its rows are for wide_0.png.*name the file wide.xml",
        ),
    ],
)
def test_a_frame_that_cannot_be_told_is_refused(tmp_path, wide, content, cause):
    with pytest.raises(InputError, match=cause):
        boxes(wide, saved(tmp_path / "labels.xml", content))


@pytest.mark.parametrize("tag", [5, 6, 7, 8])
@pytest.mark.parametrize("sized", [True, False])
def test_labels_from_before_the_exif_rotation_are_turned(tmp_path, tag, sized):
    pixels, box = np.full((100, 200, 3), 90, np.uint8), (150, 20, 190, 40)
    pixels[20:40, 150:190] = 200
    (exif := Image.Exif())[ExifTags.Base.Orientation] = tag
    Image.fromarray(pixels).save(image := tmp_path / "turned.png", exif=exif)
    content = g.voc([np.divide(box, 2)], image.name, (100, 50)) if sized else g.table([box])
    (found,) = boxes(image, saved(tmp_path / "labels.txt", content))
    with Image.open(image) as stored:
        upright = ImageOps.exif_transpose(stored).convert("L").point(lambda value: value > 150)
    assert tuple(found) == upright.getbbox()


def test_a_file_that_is_named_after_the_image_is_believed(tmp_path):
    path = saved(tmp_path / "OSBS_029.xml", g.voc(TREES, "IMG_0001.JPG"))
    assert len(boxes(PLOT, path)) == 61


@pytest.fixture
def years(tmp_path):
    paths = [tmp_path / year / "plot.tif" for year in ("2023", "2024")]
    for path in paths:
        path.parent.mkdir()
    shutil.copyfile(PLOT, paths[0])
    Image.fromarray(plot_pixels()[::-1]).save(paths[1])
    return paths


def test_one_name_in_two_folders(tmp_path, years):
    names = ["2023/plot.tif"] * 2 + [r"D:\flights\2024\plot.tif"] * 3
    items = [g.bbox(box, image_id=1 + (n > 1)) for n, box in enumerate(TREES[:5])]
    for content in (g.table(TREES[:5], image_path=names), g.coco(items, names[1:3])):
        path = saved(tmp_path / "labels.txt", content)
        assert [len(boxes(image, path)) for image in years] == [2, 3]
        with pytest.raises(InputError, match=r"both 2023/plot.tif and D:"):
            boxes(shutil.copyfile(PLOT, tmp_path / "plot.tif"), path)


def test_another_years_labels_are_refused_but_a_moved_image_is_found(tmp_path, years):
    path = saved(tmp_path / "labels.csv", g.table(TREES, image_path="2023/plot.tif"))
    with pytest.raises(InputError, match=r"its rows are for 2023/plot\.tif"):
        boxes(years[1], path)
    assert len(boxes(shutil.copyfile(PLOT, years[1]), path)) == 61


def test_a_row_with_no_image_among_named_ones_is_refused(tmp_path):
    path = saved(tmp_path / "merged.csv", g.table(TREES[:3], image_path=[PLOT.name, "", "b.tif"]))
    with pytest.raises(InputError, match="row 3 names no image"):
        boxes(PLOT, path)


def test_training_refuses_a_crowd(tmp_path):
    path = saved(tmp_path / "a.json", g.coco([g.bbox(TREES[0]), g.bbox(TREES[1], iscrowd=1)]))
    with pytest.raises(InputError, match="marks a crowd"):
        PlotReader(Settings()).plots([PLOT], path)
