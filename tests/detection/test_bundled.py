"""The shipped models on real plots, through the public API."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely
from affine import Affine
from PIL import Image
from shapely import affinity

import skytally
from skytally.detection.bundled import WEIGHTS, BundledDetector
from skytally.detection.manifest import weights_revision
from skytally.detection.openvino_runtime import Network
from skytally.geometry.boxes import Tally
from skytally.imagery.samples import SAMPLES, sample_pixels
from tests.rasters import NORTH_UP, PLOT, PLOT_LABELS, mosaic_pixels, plot_pixels, write


def trees(path, **settings):
    with skytally.open(path, **settings) as survey:
        return survey.detect("tree")


def test_the_models_fit_their_budget():
    assert 1e6 < sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 25e6


@pytest.mark.parametrize("precision", ["f32", "int8"])
def test_it_finds_the_crowns_that_people_labelled(precision):
    labelled = trees(PLOT, detections=PLOT_LABELS)
    assert Tally.of(trees(PLOT, precision=precision).boxes, labelled.boxes).f1 > 0.55


def test_the_revision_is_that_of_the_files():
    assert BundledDetector("auto").identity.revision == weights_revision(WEIGHTS, "tree")


@pytest.mark.parametrize("sample", ["OSBS_029.tif", "SOAP_061.png"])
def test_a_mosaic_gets_much_the_same_trees_in_one_view_as_in_several(tmp_path, monkeypatch, sample):
    pixels = np.pad(sample_pixels(sample), ((0, 400), (0, 400), (0, 0)), "symmetric")
    path = write(tmp_path / "mosaic.tif", pixels)
    light, whole = (trees(path, patch_size=800, precision=one) for one in ("auto", "f32"))
    monkeypatch.setattr("skytally.detection.bundled.SEVERAL_VIEWS_PX", 800)
    several = trees(path, patch_size=800, home=tmp_path / "other")
    for once in (light, whole):
        assert len(once) == pytest.approx(len(several), rel=0.15)
        assert 0.8 < Tally.of(once.boxes, several.boxes).f1 < 1


@pytest.mark.parametrize("precision", ["f32", "int8"])
def test_it_tells_a_dying_stand_from_a_living_one(precision):
    dying = skytally.open(SAMPLES / "SOAP_061.png", gsd=0.1, precision=precision)
    assert np.mean(dying.detect("tree", health=True).health == "dead") > 0.5
    living = skytally.open(PLOT, precision=precision).detect("tree", health=True)
    assert np.mean(living.health == "dead") < 0.15
    assert np.mean(living.health == "unsure") < 0.15


def test_a_weak_box_is_never_called_dead():
    with skytally.open(SAMPLES / "SOAP_061.png", gsd=0.1, min_score=0.1) as survey:
        found = survey.detect("tree", health=True)
    weak = found[found.scores < BundledDetector("auto").profile.sure_score]
    assert "unsure" in weak.health
    assert "dead" not in weak.health


def enlarged(folder, times, **georeference):
    pixels = np.asarray(Image.fromarray(mosaic_pixels(2, 2)).resize((round(800 * times),) * 2))
    return write(folder / f"{times}.tif", pixels, **georeference)


@pytest.mark.parametrize(
    ("times", "georeference"),
    [
        (3, {}),
        (0.35, {}),
        (3, {"crs": None, "transform": None}),
    ],
    ids=["crowns of 11 m", "crowns of 1.3 m", "no scale"],
)
def test_crowns_of_any_size_give_one_box_each(tmp_path, times, georeference):
    usual = trees(enlarged(tmp_path, 1))
    # The small crowns keep their detail, as they would from a drone.
    settings = {"gsd": 0.1 * times} if times < 1 else {}
    found = trees(enlarged(tmp_path, max(times, 1), **georeference), **settings)
    assert len(found) == pytest.approx(len(usual), rel=0.3)
    assert Tally.of(found.boxes / max(times, 1), usual.boxes).f1 > 0.7


def test_an_answer_says_that_the_size_of_the_crowns_was_estimated():
    caveats = skytally.open(SAMPLES / "SOAP_061.png").ask("How many trees?").caveats
    assert any("size of the crowns was estimated" in caveat for caveat in caveats)


def test_cover_is_the_masks_and_holds_the_crowns():
    with skytally.open(PLOT) as survey:
        cover, found = survey.ask("What is the canopy cover?"), survey.detect("tree")
        halves = [survey.ask(f"Canopy cover in the {side}").value for side in ("north", "south")]
    assert any("canopy mask" in caveat for caveat in cover.caveats)
    assert 100 * shapely.union_all(found.outlines).area / 400**2 < cover.value < 65
    assert np.mean(halves) == pytest.approx(cover.value, abs=0.01)


@pytest.mark.parametrize("colour", [(0, 0, 0), (255, 255, 255), (30, 70, 90)])
@pytest.mark.parametrize("ripple", [0, 3])
def test_blank_ground_and_water_have_no_trees(tmp_path, colour, ripple):
    noise = np.random.default_rng(0).normal(0, ripple, (400, 400, 3))
    assert (
        len(trees(write(tmp_path / "blank.tif", (colour + noise).clip(0, 255).astype(np.uint8))))
        == 0
    )


@pytest.mark.parametrize("gsd", [0.02, 0.03, 0.2])
def test_other_ground_sizes_give_similar_counts(tmp_path, gsd):
    side = round(40 / gsd)
    pixels = np.asarray(
        Image.fromarray(plot_pixels()).resize((side, side), Image.Resampling.LANCZOS)
    )
    path = write(tmp_path / "plot.tif", pixels, transform=NORTH_UP @ Affine.scale(400 / side))
    found, original = trees(path), trees(PLOT)
    assert len(found) == pytest.approx(len(original), rel=0.1 if gsd < 0.1 else 0.25)
    assert Tally.of(found.boxes * 400 / side, original.boxes).f1 > 0.7


def test_a_coarse_image_is_warned_of_then_skipped_unless_forced():
    assert "coarse" in " ".join(skytally.open(PLOT, gsd=0.4).ask("How many trees?").caveats)
    skipped = skytally.open(PLOT, gsd=3).ask("How many trees?")
    assert (skipped.status, skipped.value) == ("declined", None)
    assert "--force" in skipped.text
    assert skytally.open(PLOT, gsd=3, force=True).ask("How many trees?").status == "answered"


@pytest.mark.parametrize(
    ("stored", "to_plot"),
    [(np.flipud, Affine(1, 0, 0, 0, -1, 400)), (np.rot90, Affine(0, -1, 400, 1, 0, 0))],
)
def test_a_flipped_or_turned_file_gives_the_same_trees_on_the_map(tmp_path, stored, to_plot):
    path = write(tmp_path / "turned.tif", stored(plot_pixels()), transform=NORTH_UP @ to_plot)
    centres = np.array([to_plot @ tuple(centre) for centre in trees(path).centres])
    assert centres == pytest.approx(trees(PLOT).centres, abs=0.02)
    outlines = [
        affinity.affine_transform(one, to_plot.to_shapely()) for one in trees(path).outlines
    ]
    assert shapely.hausdorff_distance(outlines, trees(PLOT).outlines).max() < 0.05
    question = "What is the canopy cover in the north-west?"
    assert skytally.open(path).ask(question).value == pytest.approx(
        skytally.open(PLOT).ask(question).value
    )


def test_masked_ground_gives_no_boxes_even_after_the_unmasked_image(tmp_path):
    everything = trees(PLOT)
    mask = np.tile(np.arange(400) >= 200, (400, 1))
    masked = trees(write(tmp_path / "half.tif", plot_pixels(), mask=mask))
    assert len(masked) == np.sum(everything.centres[:, 0] >= 200) > 0


def test_small_windows_find_the_same_trees_as_one_and_no_window_is_capped(tmp_path):
    path = write(tmp_path / "mosaic.tif", np.tile(plot_pixels(), (3, 3, 1)))
    whole, tiled = trees(path, patch_size=1200), trees(path, patch_size=320, patch_overlap=0.2)
    assert len(whole) > 300
    assert len(tiled) == pytest.approx(len(whole), rel=0.1)
    assert Tally.of(tiled.boxes, whole.boxes).f1 > 0.85


@pytest.mark.parametrize("shape", [(1, 1), (90, 70), (60, 2400)])
def test_tiny_and_thin_images_keep_their_boxes_inside(tmp_path, shape):
    found = trees(write(tmp_path / "bit.tif", mosaic_pixels(6, 1)[: shape[0], : shape[1]]))
    assert (len(found) > 0) == (shape != (1, 1))
    assert ((found.boxes >= 0) & (found.boxes <= shape[::-1] * 2)).all()


def test_thresholds_take_effect():
    default = trees(PLOT)
    strict = trees(PLOT, min_score=0.7)
    assert 0 < len(strict) == np.sum(default.scores >= 0.7) < len(default)
    assert len(trees(PLOT, min_score=0.1)) > len(default)
    assert len(trees(PLOT, iou_threshold=0.01)) < len(default)


def test_the_first_inference_runs_alone_since_two_can_deadlock_openvino(monkeypatch):
    steps, infer = [], Network._infer

    def watched(self, inputs):
        steps.append("start")
        outputs = infer(self, inputs)
        steps.append("end")
        return outputs

    monkeypatch.setattr(Network, "_infer", watched)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(BundledDetector("auto").detect, [[plot_pixels()]] * 4))
    assert steps[:2] == ["start", "end"]
