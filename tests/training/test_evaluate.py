"""``skytally evaluate``, beside DeepForest's and COCO's own scoring."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from PIL import Image, ImageColor

import skytally as api
from skytally.domain.classes import Classes
from skytally.errors import InputError, WeightsUnavailableError
from skytally.geometry import boxes as box_arithmetic
from skytally.geometry.boxes import match
from skytally.imagery.samples import SAMPLES
from skytally.settings import Settings
from skytally.training.evaluation import summary
from skytally.training.evaluation.comparing import evaluate, model_classes
from skytally.training.evaluation.truth import PlotReader
from tests.command import skytally
from tests.rasters import PLOT, PLOT_LABELS
from tests.training.sites import HEADER, table

SIDES = ["xmin", "ymin", "xmax", "ymax"]


def scored(images, truth, given=None, what=(), **settings):
    return summary.summarise(evaluate(PlotReader(Settings(**settings)), images, truth, what, given))


@pytest.fixture
def images(tmp_path):
    paths = [tmp_path / f"{name}.png" for name in "abc"]
    for shade, path in enumerate(paths):
        Image.new("RGB", (400, 400), (40, 60 + shade, 40)).save(path)
    return paths


@pytest.fixture
def pair(tmp_path, images):
    def score(truth, found, header=f"{HEADER},score", **options):
        given = table(tmp_path / "found.csv", found, header)
        return scored(images, table(tmp_path / "truth.csv", truth), given, **options)

    return score


def crowded(random, count, extent=340):
    corners = random.uniform(0, extent, (count, 2))
    return np.hstack([corners, corners + random.uniform(15, 55, (count, 2))])


@pytest.fixture
def frames(tmp_path, images):
    """Crowded labels, and boxes that fit them loosely, miss some and double others."""
    random, truth, found = np.random.default_rng(0), [], []
    for path, count in zip(images, (150, 40, 8), strict=True):
        boxes = crowded(random, count) + 5
        loose = boxes[random.integers(count, size=count)] + random.uniform(-5, 5, (count, 4))
        guesses = np.vstack([loose, crowded(random, count // 4)])
        common = {"image_path": path.name, "label": "Tree"}
        truth.append(pd.DataFrame(boxes, columns=SIDES).assign(**common))
        scores = random.uniform(0.1, 1, len(guesses))
        found.append(pd.DataFrame(guesses, columns=SIDES).assign(**common, score=scores))
    truth, found = (pd.concat(parts, ignore_index=True) for parts in (truth, found))
    truth.to_csv(tmp_path / "truth.csv", index=False)
    found.to_csv(tmp_path / "found.csv", index=False)
    return truth, found, scored(images, tmp_path / "truth.csv", tmp_path / "found.csv")


def test_each_image_agrees_with_deepforest(frames):
    from deepforest.evaluate import evaluate_boxes

    truth, found, ours = frames
    for image in ours["images"]:
        own = (frame[frame.image_path == image["image"]].copy() for frame in (found, truth))
        theirs = evaluate_boxes(*own)
        assert 0.2 < image["recall"] < 0.9
        assert image["recall"] == pytest.approx(theirs["box_recall"])
        assert image["precision"] == pytest.approx(theirs["box_precision"])
    theirs = evaluate_boxes(found, truth)
    assert ours["mean_of_images"]["recall"] == pytest.approx(theirs["box_recall"])
    assert ours["mean_of_images"]["precision"] == pytest.approx(theirs["box_precision"])


def test_ap50_agrees_with_coco(frames):
    import torch
    from torchmetrics.detection import MeanAveragePrecision

    def tensors(frame):
        return [
            {
                "boxes": torch.tensor(own[SIDES].to_numpy()),
                "labels": torch.zeros(len(own), dtype=int),
                **({"scores": torch.tensor(own.score.to_numpy())} if "score" in own else {}),
            }
            for _, own in frame.groupby("image_path")
        ]

    truth, found, ours = frames
    coco = MeanAveragePrecision(max_detection_thresholds=[1, 10, 999], backend="faster_coco_eval")
    coco.warn_on_many_detections = False
    theirs = coco(tensors(found), tensors(truth))["map_50"]
    assert ours["pooled"]["ap50"] == pytest.approx(float(theirs), abs=1e-3)


def test_matching_a_mosaic_gives_the_pairs_that_a_full_table_would(monkeypatch):
    random = np.random.default_rng(1)
    truth = crowded(random, 900, extent=900)
    found = np.vstack([truth[:700] + random.uniform(-6, 6, (700, 4)), crowded(random, 99, 2000)])
    sparse = set(zip(*match(found, truth), strict=True))
    monkeypatch.setattr(box_arithmetic, "_MOST_DENSE_PAIRS", 10**7)
    assert len(sparse) > 500
    assert sparse == set(zip(*match(found, truth), strict=True))


def test_known_figures_and_the_best_threshold(pair, caplog):
    truth = ["a.png,0,0,50,50,Tree", "a.png,100,0,150,50,Tree", "b.png,0,0,50,50,Tree"]
    found = ["a.png,0,0,50,50,Tree,0.9", "a.png,100,0,150,50,Tree,0.6", "c.png,0,0,9,9,Tree,0.2"]
    found += ["a.png,200,0,250,50,Tree,0.3"]
    figures = pair(truth, found)
    pooled, (_, b, c) = figures["pooled"], figures["images"]
    assert (pooled["precision"], pooled["recall"], pooled["count_error"]) == (0.5, 2 / 3, 1)
    assert (b["precision"], b["recall"], c["precision"], c["recall"]) == (None, 0, 0, None)
    assert "no row for 1 of the 3 images (c.png)" in caplog.text
    assert (pooled["best"]["min_score"], pooled["best"]["f1"]) == (0.46, 0.8)
    assert pair(truth, found, min_score=0.46)["pooled"]["f1"] == 0.8


def test_boxes_without_scores_have_no_ranking(pair):
    pooled = pair(["a.png,0,0,50,50,Tree"], ["a.png,0,0,50,50,Tree"], HEADER)["pooled"]
    assert (pooled["f1"], pooled["ap50"], pooled["best"]) == (1, None, None)


def test_classes_match_by_meaning_and_never_across(pair):
    truth = ["a.png,0,0,50,50,Sheep", "a.png,100,0,150,50,seals", "a.png,200,0,250,50,Bird"]
    found = [
        "a.png,0,0,50,50,Livestock,1",
        "a.png,100,0,150,50,Seal,1",
        "a.png,200,0,250,50,Seal,1",
    ]
    rows = [(c["label"], c["hits"], c["found"]) for c in pair(truth, found)["classes"]]
    assert rows == [("Bird", 0, 0), ("Livestock", 1, 1), ("seals", 1, 2)]
    assert [c["label"] for c in pair(truth, found, what=["seal"])["classes"]] == ["seals"]
    offered = Classes(("Tree", "Livestock", "Sheep", "Cow"), standby=("Tree", "Livestock"))
    assert model_classes("Livestock", offered) == ["Sheep", "Cow"]


def test_species_are_scored_as_one_class_only_on_request(pair):
    truth, found = ["a.png,0,0,50,50,Tern", "b.png,0,0,9,9,Gull"], ["a.png,0,0,50,50,Bird,1"]
    with pytest.raises(InputError, match="has Bird, but the truth has Gull, Tern"):
        pair(truth, found)
    assert pair(truth, found, what=["bird"])["pooled"]["recall"] == 0.5


def test_health_is_scored_where_the_truth_has_it(pair):
    places = [f"a.png,{x},0,{x + 50},50" for x in (0, 100, 200, 300)]
    truth = map(",".join, zip(places, ["Alive", "Dead", "Dead", "Tree"], strict=True))
    found = map(",".join, zip(places, ["Dead,1", "Dead,1", "Alive,1", "Dead,1"], strict=True))
    figures = pair(list(truth), list(found))
    health = figures["health"]
    assert (figures["pooled"]["f1"], health["right"], health["matched"]) == (1, 1, 3)
    assert [health["dead"][key] for key in ("labelled", "found", "hits")] == [2, 2, 1]


def test_a_class_without_a_model_is_unknown_rather_than_missed(tmp_path, caplog):
    rows = ["OSBS_029.tif,0,0,50,50,Seal", "OSBS_029.tif,0,0,50,50,Tree"]
    assert scored([PLOT], table(tmp_path / "both.csv", rows))["pooled"]["labelled"] == 1
    assert "Seal cannot be scored" in caplog.text
    with pytest.raises(WeightsUnavailableError, match="skytally teach"):
        scored([PLOT], table(tmp_path / "seals.csv", rows[:1]))


def test_a_detector_is_scored_on_the_boxes_that_detect_gives(tmp_path):
    settings = {"min_score": 0.5, "patch_size": 256, "gsd": 0.1}
    path = SAMPLES / "SOAP_061.png"
    with api.open(path, **settings) as survey:
        survey.detect("tree", health=True).to_pandas().to_csv(tmp_path / "own.csv")
    figures = scored([path], tmp_path / "own.csv", **settings)
    assert figures["pooled"]["f1"] == figures["health"]["dead"]["f1"] == 1
    assert scored([path], tmp_path / "own.csv", gsd=0.1)["pooled"]["f1"] < 1


def test_the_command_imports_no_pytorch_and_draws_what_it_counted(tmp_path):
    arguments = ["evaluate", str(PLOT), "--truth", str(PLOT_LABELS), "--pictures", str(tmp_path)]
    script = (
        "import atexit, sys; from skytally.cli.main import main; "
        "atexit.register(lambda: print('torch' in sys.modules)); main()"
    )
    line = [sys.executable, "-c", script, *arguments, "--json"]
    figures, imported = subprocess.check_output(line, text=True).splitlines()
    pooled = json.loads(figures)["pooled"]
    assert (imported, pooled["labelled"]) == ("False", 61)
    assert f"{pooled['f1']:.3f}" in skytally(*arguments[:4]).stdout
    pixels = np.asarray(Image.open(tmp_path / "OSBS_029-evaluation.png"))[:900]
    for colour in (summary.HIT, summary.MISSED, summary.FALSE):
        assert (pixels == ImageColor.getrgb(colour)).all(axis=2).sum() > 300
