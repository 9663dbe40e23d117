"""Fine-tuning the small models for a few steps, and using what comes of it."""

import hashlib
import json
import re
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors import safe_open
from safetensors.torch import load_file, save_file

import skytally as api
from skytally.detection.bundled import BundledDetector, BundledHealth, health_input
from skytally.detection.catalogue import Catalogue
from skytally.detection.crown_maps import CrownMaps
from skytally.detection.manifest import Manifest
from skytally.errors import InputError
from skytally.questions.grammar.lexicon import Lexicon
from skytally.settings import Settings
from skytally.training.tuning import card
from skytally.training.tuning.export import restore
from skytally.training.tuning.loop import Optimiser
from skytally.training.tuning.networks import CrownNet, HealthNet, channels_first
from tests.command import command, skytally
from tests.rasters import PLOT, PLOT_LABELS, plot_pixels
from tests.training.sites import HEADER, draw, table, train

MIX = ["Seal"] * 5 + ["Nest"] * 3 + ["Sheep"] * 4
WITHOUT_TORCH = (
    "import sys; sys.modules['torch'] = None; from skytally.cli.main import main; main()"
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Crops of small objects, one of them empty; a model of them; and an image it did not see."""
    folder = tmp_path_factory.mktemp("site")
    images = [folder / f"{seed}.tif" for seed in range(6)]
    rows = [r for at, path in enumerate(images) for r in draw(path, MIX * (at > 0), at, side=12)]
    truth = table(folder / "truth.csv", rows)
    train(images, truth, folder / "model", 42, home=folder / "home", weights="auto")
    draw(folder / "unseen.tif", MIX, seed=9, side=12)
    return folder


def test_restored_networks_give_the_bundled_outputs():
    plot, detector, health = plot_pixels(), BundledDetector("f32"), BundledHealth("f32")
    crops = [plot[y : y + 50, x : x + 50] for y in range(0, 400, 100) for x in range(0, 400, 50)]
    batch = channels_first([health_input(crop) for crop in crops])
    network = restore(CrownNet(pretrained=False), detector.float_file, batch)
    maps = CrownMaps(*(one[0].detach().numpy() for one in network(channels_first([plot]))))
    restored, stored = (np.sort(own.peaks()[1])[-50:] for own in (maps, detector.maps(plot)))
    assert restored == pytest.approx(stored, abs=0.02)
    classifier = restore(HealthNet(pretrained=False), health.float_file, batch)
    assert (classifier(batch) > 0).tolist() == (health.dead_margins(crops) > 0).tolist()


def test_questions_name_new_classes_without_pytorch(site):
    questions = ["How many seals?", "How many nests?", "How many sheep?", "Is there a seal?"]
    line = ["ask", site / "unseen.tif", *questions, "--weights", site / "model", "--json"]
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_TORCH, *line], text=True)
    answers = list(map(json.loads, printed.splitlines()))
    assert [answer["value"] for answer in answers] == [5, 3, 4, True]
    assert "tuned on 48 boxes" in " ".join(answers[0]["caveats"])


@pytest.mark.parametrize(
    ("label", "word"),
    [("Goose", "geese"), ("Calves", "calf"), ("Walruses", "walrus"), ("Ponies", "pony")],
)
def test_a_class_answers_to_its_singular_and_plural(label, word):
    (token,) = Lexicon([label], []).read(word)
    assert (token.kind, token.value) == ("class", (label,))


def test_the_model_keeps_its_scale_on_other_ground_sizes_and_on_none(site, tmp_path):
    for name, side, gsd in (("fine.tif", 48, 0.0125), ("plain.png", 12, None)):
        draw(tmp_path / name, MIX, seed=9, side=side, gsd=gsd)
        with api.open(tmp_path / name, weights=f"seal={site / 'model'}") as survey:
            boxes = survey.detect("seal").boxes
            assert len(boxes) == 5
            assert boxes[:, 2:] - boxes[:, :2] == pytest.approx(side, rel=0.35)
            caveats = " ".join(survey.ask("How many seals?").caveats)
            assert ("assumed 5 cm/px" in caveats) == (gsd is None)


def test_the_folder_is_whole_and_is_listed(site):
    files = {"README.md", "skytally.json", "skytally.float.xml", "skytally.float.bin"}
    assert {path.name for path in (site / "model").iterdir()} == files
    assert not (site / "model.unfinished").exists()
    assert "1 of the 6 images" in (site / "model/README.md").read_text()
    assert (
        f"Seal       {site / 'model'} at "
        in skytally("models", "list", "--weights", site / "model").stdout
    )


def test_a_dask_worker_gives_the_same_boxes(site, tmp_path):
    from distributed import LocalCluster

    options = {
        "processes": False,
        "protocol": "tcp",
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    image, weights = site / "unseen.tif", site / "model"
    with LocalCluster(n_workers=1, **options) as cluster:
        spread = api.open(image, weights=weights, scheduler=cluster.scheduler_address)
        boxes = spread.detect("nest").boxes
    local = api.open(image, weights=weights, home=tmp_path).detect("nest").boxes
    assert len(boxes) == 3
    assert np.array_equal(boxes, local)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("skytally.float.bin", lambda content: content[:-4], "weights are not those"),
        ("skytally.json", lambda content: content[:40], "skytally.json is damaged"),
        ("skytally.json", lambda c: c.replace(b'"format": 2', b'"format": 3'), "newer format"),
        ("skytally.json", lambda c: c.replace(b'"zoom": ', b'"zoom": -'), "zoom should be"),
    ],
)
def test_a_damaged_folder_is_refused(site, tmp_path, name, change, message):
    folder = shutil.copytree(site / "model", tmp_path / "copy")
    (folder / name).write_bytes(change((folder / name).read_bytes()))
    with pytest.raises(InputError, match=message):
        Catalogue(Settings(weights=folder)).detector("Seal")


def test_nothing_is_overwritten(site):
    with pytest.raises(InputError, match="already exists"):
        train([PLOT], PLOT_LABELS, site, 5)


def test_training_without_pytorch_names_the_extra(tmp_path):
    line = ["train", PLOT, "--truth", PLOT_LABELS, "-o", tmp_path / "model"]
    done = subprocess.run([sys.executable, "-c", WITHOUT_TORCH, *line], capture_output=True)
    assert done.returncode == 1
    assert b"Training needs the torch extra" in done.stderr


def test_a_resumed_optimiser_takes_the_same_steps():
    def fresh():
        torch.manual_seed(0)
        network = torch.nn.Sequential(torch.nn.Conv2d(3, 4, 3), torch.nn.BatchNorm2d(4))
        return Optimiser(network, 0.1, {})

    def advanced(optimiser, steps):
        for _ in range(steps):
            loss = (optimiser.network(pixels) - pixels[:, :1, 2:, 2:]).square().mean()
            optimiser.advance(loss, (optimiser.steps + 1) / 6, warm_up=1)
        return optimiser

    pixels, resumed = torch.rand(2, 3, 8, 8), fresh()
    resumed.resume(advanced(fresh(), 3).tensors())
    torch.testing.assert_close(advanced(resumed, 3).tensors(), advanced(fresh(), 6).tensors())


def bundled_revision(monkeypatch, revision):
    read, changes = Manifest.read, {"tree.json": {"revision": revision}}
    monkeypatch.setattr(
        Manifest, "read", lambda path: read(path).model_copy(update=changes.get(path.name))
    )


def crashed(images, truth, model, **settings):
    """The state that a run leaves when it dies just after its first save."""

    def crash(event):
        if event.stage == "training" and event.done > 0:
            raise RuntimeError("power cut")

    with pytest.raises(RuntimeError, match="power cut"):
        train(images, truth, model, 14, report=crash, **settings)
    return model.with_suffix(".unfinished") / "state.safetensors"


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    """The tensors and the metadata of a run on the sample plot."""
    folder = tmp_path_factory.mktemp("stopped")
    state = crashed([PLOT], PLOT_LABELS, folder / "model", home=folder, weights="bundled")
    with safe_open(state, "pt") as file:
        return load_file(state), file.metadata()


def unfinished(model, tensors, metadata):
    model.with_suffix(".unfinished").mkdir()
    save_file(tensors, state := model.with_suffix(".unfinished") / "state.safetensors", metadata)
    return state


def test_a_run_stopped_by_the_first_release_resumes(stopped, tmp_path, caplog):
    """The metadata, and the hash of the tensors' names and shapes, are of a state that it wrote."""
    caplog.set_level("INFO", "skytally")
    tensors, model = stopped[0], tmp_path / "model"
    layout = [(name, list(tensors[name].shape)) for name in sorted(tensors)]
    assert hashlib.sha256(repr(layout).encode()).hexdigest().startswith("7aa510c37af236a7")
    recipe = "4c8b3e96eeeb4dbb1c0ff96ed1f62d1d67eb1facccb3c8e48837e683616fee63"
    unfinished(model, tensors, {"format": "1", "recipe": recipe, "seconds": "240.0"})
    train([PLOT], PLOT_LABELS, model, 8)
    assert re.search("Going on from where training stopped, at [1-9]", caplog.text)


@pytest.mark.parametrize(
    ("layers", "metadata", "message"),
    [
        ({}, {"format": "2"}, "is from another version"),
        ({"network/centre.bias": torch.zeros(7)}, {}, "is from another version"),
        ({}, {"seconds": "some"}, "is damaged"),
        ({}, {"recipe": "other"}, "has other images"),
    ],
)
def test_a_run_that_cannot_resume_is_kept(stopped, tmp_path, layers, metadata, message):
    state = unfinished(tmp_path / "model", stopped[0] | layers, stopped[1] | metadata)
    content = state.read_bytes()
    with pytest.raises(InputError, match=f"model.unfinished {message}.* It is left as it was"):
        train([PLOT], PLOT_LABELS, tmp_path / "model", 8)
    assert state.read_bytes() == content


def test_a_run_is_not_resumed_once_its_own_starting_model_has_changed(site, tmp_path):
    start = shutil.copytree(site / "model", tmp_path / "start")
    crashed([PLOT], PLOT_LABELS, tmp_path / "model", weights=start)
    changed = Manifest.read(start / "skytally.json").model_copy(update={"scoring": {}})
    changed.write(start / "skytally.json")
    with pytest.raises(InputError, match="other images, labels or starting weights"):
        train([PLOT], PLOT_LABELS, tmp_path / "model", 8, weights=start)


def test_a_run_outlives_a_crash_and_an_upgrade_and_harm_is_warned_of(tmp_path, caplog, monkeypatch):
    """The labels in training are slid off their crowns, and those for validation are right."""
    caplog.set_level("INFO", "skytally")
    images = [shutil.copy(PLOT, tmp_path / "right.tif"), tmp_path / "wrong.tif"]
    Image.fromarray(plot_pixels()[::-1]).save(images[1])
    boxes = [row.split(",", 1)[1] for row in PLOT_LABELS.read_text().splitlines()[1:]]
    rows = [f"wrong.tif,{box}" for box in boxes] + [f"right.tif,{box}" for box in boxes[1:]]
    truth, model = table(tmp_path / "truth.csv", rows), tmp_path / "model"

    with monkeypatch.context() as patch:
        bundled_revision(patch, "0123456789ab")
        crashed(images, truth, model)
    assert not model.exists()
    with pytest.raises(InputError, match="has other images, labels"):
        train(images, table(tmp_path / "other.csv", rows[:-1]), model, 14)
    manifest = train(images, truth, model, 16)
    assert re.search("Going on from where training stopped, at [1-9]", caplog.text)
    assert manifest.training["from"]["revision"] == "0123456789ab"
    assert manifest.training["before"]["f1"] > 0.5
    assert "got worse" in card.warnings(manifest)[0]


def test_ctrl_c_saves_the_run(tmp_path):
    line = command("train", PLOT, "--truth", PLOT_LABELS, "-o", tmp_path / "model")
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as process:
        said = [next(text for text in process.stderr if text.startswith("Training (%)"))]
        process.send_signal(signal.SIGINT)
        said += process.stderr
    assert process.returncode == 130
    assert "The same command goes on" in said[-1]
    assert [path.name for path in tmp_path.rglob("*")] == ["model.unfinished", "state.safetensors"]


def test_the_classifier_learns_a_sites_own_look_of_death(tmp_path):
    images, states = (
        [tmp_path / f"{seed}.tif" for seed in range(5)],
        {"Seal": "dead", "Sheep": "alive"},
    )
    rows = [row for at, path in enumerate(images) for row in draw(path, [*states] * 6, at, gsd=0.1)]
    rows = [f"{place},Tree,{states[look]}" for place, look in (row.rsplit(",", 1) for row in rows)]
    truth = table(tmp_path / "truth.csv", rows, f"{HEADER},health")
    scores = train(images, truth, tmp_path / "model", 30, ["health"]).training
    assert scores["before"]["f1"] < 0.7 < 0.9 < scores["after"]["f1"]
    with api.open(PLOT, weights=f"bundled,{tmp_path / 'model'}") as survey:
        health = survey.ask("How many dead trees?").provenance["layers"]["Tree"]["health"]
    assert health["weights"] == str(tmp_path / "model")
