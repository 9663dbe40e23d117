import shutil
import subprocess
import sys

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import skytally
from skytally.errors import InputError, WeightsUnavailableError
from skytally.geometry.boxes import iou
from tests.rasters import PLOT


def test_the_standard_classes_need_no_network(catalogue, hub):
    for weights in ("auto", "deepforest", "bundled"):
        assert catalogue(weights).labels == ("Tree", "Bird", "Livestock")
    assert hub.requests == []


def test_a_class_without_weights_is_declined_with_the_remedy(catalogue):
    with pytest.raises(WeightsUnavailableError, match="--weights bird=deepforest"):
        catalogue("bundled").detector("Bird")
    with pytest.raises(WeightsUnavailableError, match="skytally teach"):
        catalogue("bundled").detector("Seal")


def test_a_multi_class_checkpoint_serves_its_classes_together(catalogue, mixed_checkpoint):
    models = catalogue(f"bundled,{mixed_checkpoint}")
    assert models.labels == ("Tree", "Bird", "Livestock", "Nest")
    assert models.detector("Bird") is models.detector("nest")
    assert models.detector("Bird").profile.labels == ("Bird", "Nest")
    assert models.detector("Tree").identity.weights.startswith("bundled")


def test_an_assigned_checkpoint_takes_its_class_and_defaults(
    catalogue, tree_checkpoint, health_checkpoint
):
    models = catalogue(f"birds={tree_checkpoint}, health={health_checkpoint},{tree_checkpoint}")
    bird, tree = models.detector("Bird").profile, models.detector("Tree").profile
    assert (bird.labels, bird.patch_size, bird.min_score, bird.gsd_m) == (("Bird",), 800, 0.3, None)
    assert (tree.labels, tree.patch_size, tree.min_score, tree.gsd_m) == (("Tree",), 400, 0.1, 0.1)
    assert models.health_classifier().identity.weights == str(health_checkpoint)


def test_a_folder_may_have_commas_and_equals_in_its_name(catalogue, tree_checkpoint, variant):
    folder = variant(tree_checkpoint)
    folder = folder.rename(folder.with_name(f"{folder.name},epoch=3"))
    assert catalogue(folder).detector("Tree").identity.weights == str(folder)


@pytest.mark.parametrize(
    ("weights", "label", "message"),
    [
        ("nonsense", "Tree", "'nonsense' is not auto"),
        ("/no/such/folder", "Tree", "/no/such/folder"),
        ("tree=", "Tree", "is not auto"),
        ("={tree}", "Tree", "names no class"),
        ("model.ckpt", "Tree", "pickle"),
        ("auto,bundled", "Tree", "both auto and bundled"),
        ("tree=auto,Trees=bundled", "Tree", "two sources for Tree"),
        ("seal=deepforest", "Tree", "no deepforest weights for seal"),
        ("tree={mixed}", "Tree", "detects Bird, Nest, but not Tree"),
        ("tree={health}", "Tree", "is an alive/dead classifier"),
        ("health={tree}", "health", "is a detector"),
        ("{tree},{twin}", "Tree", "Both .* detect Tree"),
        ("{nameless}", "Tree", "does not name its class"),
    ],
)
def test_a_bad_choice_is_refused(
    catalogue,
    variant,
    tree_checkpoint,
    mixed_checkpoint,
    health_checkpoint,
    weights,
    label,
    message,
):
    weights = weights.format(
        tree=tree_checkpoint,
        mixed=mixed_checkpoint,
        health=health_checkpoint,
        twin=variant(tree_checkpoint),
        nameless=variant(tree_checkpoint, label_dict=None),
    )
    with pytest.raises(InputError, match=message):
        catalogue(weights).model(label)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"model_type": "deformable_detr"}, "holds a deformable_detr model"),
        (
            {"num_classes": 2, "label_dict": {"a": 0, "b": 1}},
            r"cls_logits.weight has the shape \(9,",
        ),
        ({"num_classes": 2}, "must name each of the 2 classes"),
        ({"label_dict": {"Tree": 1}}, "numbered 0, 1, 2"),
        ({"cropmodel": {"label_dict": {"Alive": 0, "Dead": 1}}}, "it lacks conv1.weight"),
        ({"cropmodel": {"architecture": "resnet34"}}, "architecture is 'resnet34'"),
        ({"cropmodel": {"label_dict": {"Oak": 0, "Pine": 1}}}, "but names Oak, Pine"),
    ],
)
def test_a_foreign_checkpoint_is_refused_by_name(
    catalogue, tree_checkpoint, variant, changes, message
):
    folder = variant(tree_checkpoint, **changes)
    with pytest.raises(InputError, match=f"{folder} cannot be used: .*{message}"):
        catalogue(folder).detector("Tree")


@pytest.mark.parametrize("name", ["config.json", "model.safetensors"])
def test_a_damaged_checkpoint_is_refused_by_name(catalogue, tree_checkpoint, variant, name):
    folder = variant(tree_checkpoint)
    (folder / name).unlink()
    with pytest.raises(InputError, match=f"{folder} .* has no {name}"):
        catalogue(folder).detector("Tree")
    content = (tree_checkpoint / name).read_bytes()
    (folder / name).write_bytes(content[: len(content) // 20])
    with pytest.raises(InputError, match=f"{folder} .* {name} is damaged"):
        catalogue(folder).detector("Tree")


def test_weights_that_change_after_their_revision_was_taken_are_not_run(
    catalogue, tree_checkpoint, tmp_path, plot
):
    folder = shutil.copytree(tree_checkpoint, tmp_path / "copy")
    detector = catalogue(folder, precision="f32").detector("Tree")
    with (folder / "model.safetensors").open("r+b") as file:
        file.seek(-8, 2)
        file.write(bytes(8))
    with pytest.raises(InputError, match="has changed since it was opened"):
        detector.detect([plot])


def test_changed_weights_are_a_new_revision_and_nan_is_not_an_empty_plot(
    catalogue, tree_checkpoint, tmp_path, plot
):
    folder = shutil.copytree(tree_checkpoint, tmp_path / "copy")
    before = catalogue(folder).detector("Tree").identity.revision
    assert before == catalogue(tree_checkpoint).detector("Tree").identity.revision
    tensors = load_file(tree_checkpoint / "model.safetensors")
    tensors["backbone.body.bn1.bias"] = np.full(64, np.nan, np.float32)
    save_file(tensors, folder / "model.safetensors")
    detector = catalogue(folder).detector("Tree")
    assert detector.identity.revision != before
    with pytest.raises(InputError, match=r"bn1\.bias holds values that are not finite"):
        detector.detect([plot])


def test_score_and_overlap_settings_take_effect(catalogue, tree_checkpoint, plot):
    def run(**settings):
        (found,) = catalogue(tree_checkpoint, **settings).detector("Tree").detect([plot])
        overlaps = np.triu(iou(found.boxes[:, None], found.boxes[None]), 1)
        return found.scores.min(), overlaps.max()

    score, overlap = run()
    assert score > 0.1
    assert overlap <= 0.05
    score, overlap = run(min_score=0.05, iou_threshold=0.4)
    assert 0.05 < score < 0.1
    assert 0.3 < overlap <= 0.4


def test_another_overlap_setting_does_not_reuse_windows_that_were_suppressed_harder(
    tree_checkpoint,
):
    def count(**settings):
        with skytally.open(PLOT, weights=str(tree_checkpoint), precision="f32", **settings) as one:
            return len(one.detect("tree"))

    assert count() < count(iou_threshold=0.6)


def test_a_known_model_is_identified_without_heavy_work(catalogue, tree_checkpoint):
    catalogue(tree_checkpoint, precision="int8").detector("Tree").identity  # noqa: B018
    script = f"""
import hashlib, sys
hashlib.file_digest = None
from skytally.detection.catalogue import Catalogue
from skytally.settings import Settings
settings = Settings(weights={str(tree_checkpoint)!r}, precision="int8")
print(Catalogue(settings).detector("Tree").identity.precision)
print(*sorted({{"torch", "openvino", "nncf", "huggingface_hub"}} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["int8"], done.stderr
