"""Teaching from files, and counting with the folder that it writes."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from scipy.spatial import KDTree

import skytally
from skytally import InputError
from skytally.detection.bundled import WEIGHTS
from skytally.detection.features import network_revision
from skytally.domain.detections import Detections
from skytally.domain.events import finished
from skytally.geometry.boxes import Tally
from skytally.teaching.crowds import crowds
from skytally.teaching.examples import Example, Layout, pixel_sizes
from skytally.teaching.sizing import with_own_sizes
from skytally.teaching.teacher import Teacher
from tests import rasters
from tests.command import skytally as command
from tests.teaching.flocks import flock, marks, tally

WITHOUT_TORCH = (
    "import sys; sys.modules['torch'] = None; from skytally.cli.main import main; main()"
)


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """Pups and cows, from points, by the command, with PyTorch out of reach."""
    folder = tmp_path_factory.mktemp("taught")
    animals = flock(folder / "colony.tif", 0, cows=0.4)
    truth, model = marks(folder / "marks.csv", animals), folder / "seals"
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            WITHOUT_TORCH,
            "teach",
            animals.image,
            "--truth",
            truth,
            "-o",
            model,
        ],
        capture_output=True,
        text=True,
        env=os.environ | {"SKYTALLY_HOME": str(folder / "home")},
    )
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(
        animals=animals, truth=truth, model=model, printed=done.stdout, noted=done.stderr
    )


def found_in(image, model, what=("pup", "cow"), **settings):
    with skytally.open(image, weights=model, **settings) as survey:
        return Detections.joined([survey.detect(name) for name in what])


def test_it_says_what_it_learned_and_works_out_the_size(taught):
    record = json.loads((taught.model / "skytally.json").read_text())["training"]
    assert sum(record["marks"].values()) == len(taught.animals.places)
    assert record["object_px"] == pytest.approx(24, rel=0.25)
    assert min(record["recall"], record["precision"]) > 0.9
    assert f"Taught from {len(taught.animals.places)} marks" in taught.printed
    assert "ground that it was not shown" in taught.printed


def test_each_animal_of_a_mosaic_is_counted_once_by_its_class(taught, tmp_path):
    animals = flock(tmp_path / "mosaic.tif", 1, (900, 520), cows=0.4)
    found = found_in(animals.image, taught.model)
    assert found.is_point.all()
    for label in ("pup", "cow"):
        own = animals.boxes[animals.labels == label]
        assert tally(found[found.labels == label], own) == Tally(len(own), len(own), len(own))


@pytest.mark.parametrize(
    ("name", "length", "gsd"), [("a.tif", 15, 0.1), ("a.png", 15, None), ("a.png", 60, None)]
)
def test_another_height_is_allowed_for_with_or_without_a_scale(taught, tmp_path, name, length, gsd):
    animals = flock(tmp_path / name, 2, (8 * length,) * 2, length, cows=0.4, gsd=gsd)
    with skytally.open(animals.image, weights=taught.model) as survey:
        answer = survey.ask("How many pups?")
    assert answer.value == (animals.labels == "pup").sum()
    assert answer.provenance["layers"]["pup"]["object_px"] == pytest.approx(0.8 * length, rel=0.5)


def test_empty_ground_has_no_animals(taught, tmp_path):
    assert not len(found_in(flock(tmp_path / "empty.png", 3, share=0).image, taught.model))


def test_it_sits_beside_the_tree_model_and_its_cows_are_not_livestock(taught):
    with skytally.open(taught.animals.image, weights=f"{taught.model},bundled") as survey:
        assert survey.ask("How many cows?").value == (taught.animals.labels == "cow").sum()
        layers = survey.ask("How many pups are under trees?").provenance["layers"]
        assert [layers[name]["weights"] for name in ("pup", "Tree")] == [
            "taught/seals",
            "bundled/tree",
        ]
        livestock = survey.ask("How many livestock?")
    assert livestock.value is None
    assert "skytally teach" in livestock.text


def test_the_command_that_it_suggests_works(taught, tmp_path):
    command(*shlex.split(taught.noted.split("Count with it: skytally")[1]), cwd=tmp_path)
    rows = (tmp_path / "animals.csv").read_text().splitlines()[1:]
    assert len(rows) == len(taught.animals.places)


def test_it_is_offered_when_the_default_bird_model_cannot_be_had(taught):
    offline = os.environ | {"SKYTALLY_WEIGHTS": "auto", "HF_HUB_OFFLINE": "1"}
    done = command("ask", taught.animals.image, "How many birds?", env=offline)
    assert done.stdout.count("skytally teach") == 1


def test_a_dask_worker_gives_the_same_points(taught, tmp_path):
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=1, processes=False, **local) as cluster:
        spread = found_in(taught.animals.image, taught.model, scheduler=cluster.scheduler_address)
    assert len(spread) == len(taught.animals.places)
    assert np.array_equal(
        spread.boxes, found_in(taught.animals.image, taught.model, home=tmp_path).boxes
    )


@pytest.mark.parametrize("how", ["one side", "scattered"])
def test_unmarked_animals_are_not_learned_as_ground(tmp_path, how):
    animals = flock(tmp_path / "colony.tif", 4, (320, 280))
    rows = animals.places[:, 0] < 120 if how == "one side" else slice(None, None, 3)
    truth = marks(tmp_path / "marks.csv", animals, rows)
    unseen = flock(tmp_path / "unmarked.tif", 5).image
    lesson = skytally.teach([animals.image, unseen], truth, tmp_path / "model", "tern", size=24)
    assert lesson.labels == ("tern",)
    assert tally(found_in(animals.image, lesson.folder, ["tern"]), animals.boxes).f1 > 0.95
    assert (lesson.precision is None) == (how == "scattered")


def test_boxes_teach_boxes_and_look_alikes_in_a_complete_area_are_left_out(tmp_path):
    animals = flock(tmp_path / "colony.tif", 6, cows=0.4)
    truth = marks(tmp_path / "marks.csv", animals, animals.labels == "pup", boxes=True)
    lesson = skytally.teach(animals.image, truth, tmp_path / "model", complete=True)
    other = flock(tmp_path / "other.tif", 7, cows=0.4)
    found = found_in(other.image, lesson.folder, ["pup"])
    assert Tally.of(found.boxes, other.boxes[other.labels == "pup"], 0.6).f1 > 0.95


def test_teaching_again_looks_only_at_new_ground(taught, tmp_path):
    image, teacher = rasters.opened(taught.animals.image), Teacher()
    points = Detections.of(np.tile(taught.animals.places, 2), "seal")

    def looks(count, name):
        events = []
        steps = teacher.teach([Example(image, points[:count])], tmp_path / name, 24)
        finished(steps, events.append)
        return sum("Looking" in event.message for event in events)

    assert looks(20, "first") > 0
    assert looks(25, "second") == 0


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (7, {}, "7 animals are marked, and teaching needs 10. Mark at least 3 more"),
        (None, {"size": -1}, "--size should be"),
        (None, {"size": 2}, "too small to learn"),
        (None, {"what": "health"}, "cannot be named health"),
        (None, {"areas": "a.geojson", "complete": True}, "Keep one"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(taught, tmp_path, rows, options, message):
    truth = marks(tmp_path / "marks.csv", taught.animals, slice(rows))
    with pytest.raises(InputError, match=message):
        skytally.teach(taught.animals.image, truth, tmp_path / "out" / "model", **options)
    assert not (tmp_path / "out").exists()


def test_areas_say_where_all_is_marked_and_must_lie_on_one_known_image(tmp_path):
    animals = flock(tmp_path / "colony.png", 8)
    truth = marks(tmp_path / "marks.csv", animals, animals.places[:, 0] < 160)

    def taught_with(left, *others):
        areas = tmp_path / "areas.geojson"
        areas.write_text(shapely.to_geojson(shapely.box(left, 0, left + 160, 280)))
        return skytally.teach([animals.image, *others], truth, tmp_path / "m", areas=areas, size=24)

    with pytest.raises(InputError, match="cannot say which image"):
        taught_with(0, flock(tmp_path / "other.png", 9).image)
    with pytest.raises(InputError, match=r"areas\.geojson"):
        taught_with(5000)
    assert tally(found_in(animals.image, taught_with(0).folder, ["pup"]), animals.boxes).f1 > 0.95


def test_photos_from_different_heights_are_brought_to_one_size(tmp_path):
    photos = [flock(tmp_path / f"{size}.png", 0, (6 * size,) * 2, size) for size in (50, 24)]
    examples = [
        Example(rasters.opened(p.image), Detections.of(np.tile(p.places, 2))) for p in photos
    ]
    low, high = pixel_sizes(with_own_sizes(examples))[:, 0]
    assert high / low == pytest.approx(50 / 24, rel=0.2)


def test_crowds_are_made_only_of_animals_that_can_be_cut_out(tmp_path):
    animals = flock(tmp_path / "colony.png", 8)
    points = Detections.of(np.tile(animals.places, 2))
    made = crowds(Layout([Example(rasters.opened(animals.image), points)], 24))
    assert {crowd.fold for crowd in made} == {0, 1, 2, 3}
    for crowd in made:
        x, y = crowd.centres.astype(int).T
        assert np.median(KDTree(crowd.centres).query(crowd.centres, 2)[0][:, 1]) < 24  # of 40
        assert crowd.pixels[y, x, 2].min() > 150
    grass = rasters.opened(flock(tmp_path / "grass.png", 8, share=0).image)
    assert not crowds(Layout([Example(grass, points)], 24))


def test_a_model_is_never_overwritten_or_trained_further(taught, tmp_path):
    before = (taught.model / "skytally.safetensors").read_bytes()
    done = command(
        "teach", taught.animals.image, "--truth", taught.truth, "-o", taught.model, status=2
    )
    assert "already exists" in done.stderr
    assert (taught.model / "skytally.safetensors").read_bytes() == before
    boxes = marks(tmp_path / "boxes.csv", taught.animals, boxes=True)
    more = ("--truth", boxes, "--what", "pup", "--weights", taught.model, "-o", tmp_path / "more")
    assert "cannot be trained" in command("train", taught.animals.image, *more, status=2).stderr


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("skytally.safetensors", lambda content: content[:-4], "weights are not those"),
        ("skytally.json", lambda c: c.replace(b'"features": "', b'"features": "x'), "feature net"),
    ],
)
def test_a_damaged_folder_is_refused(taught, tmp_path, name, change, message):
    copy = shutil.copytree(taught.model, tmp_path / "copy")
    (copy / name).write_bytes(change((copy / name).read_bytes()))
    with pytest.raises(InputError, match=message):
        found_in(taught.animals.image, copy)


def test_the_feature_network_is_the_one_that_users_models_were_taught_on():
    assert network_revision() == "96b81374314f"


def test_the_bundled_models_are_at_most_50_mb():
    assert sum(file.stat().st_size for file in WEIGHTS.rglob("*")) < 50e6
