"""``auto`` trusts a published model only once it has done sensibly on the sample images."""

import os

import pytest
from typer.testing import CliRunner

from skytally.cli.models import app
from skytally.detection import vetting
from skytally.detection.bundled import BundledDetector, BundledHealth
from skytally.errors import WeightsUnavailableError

TREE, HEALTH = "weecology/deepforest-tree", "weecology/cropmodel-deadtrees"


def test_a_detector_that_scores_absurdly_is_replaced_and_tried_only_once(
    catalogue, hub, tree_checkpoint, monkeypatch
):
    hub.publish(TREE, tree_checkpoint)
    first = catalogue("auto").detector("Tree")
    assert first.identity.weights == "bundled/tree"
    assert "scored an F1 of only 0.0" in first.caveats[0]

    monkeypatch.delattr(vetting, "_detector_fault")
    assert catalogue("auto").detector("Tree").caveats == first.caveats
    assert "scored an F1" in CliRunner().invoke(app, ["list", "--weights", "auto"]).stdout
    assert catalogue("deepforest").detector("Tree").identity.weights == TREE


def test_a_classifier_that_cannot_tell_the_stands_apart_is_replaced(
    catalogue, hub, health_checkpoint, monkeypatch
):
    monkeypatch.setattr(vetting, "LEAST_CONTRAST", 0.9)  # random weights may differ by colour
    hub.publish(HEALTH, health_checkpoint)
    classifier = catalogue("auto").health_classifier()
    assert classifier.identity.weights == "bundled/health"
    assert "of a living sample stand dead" in classifier.caveats[0]


def test_sound_models_pass_and_one_with_its_labels_swapped_does_not(monkeypatch):
    assert vetting._detector_fault(BundledDetector("auto")) == ""
    classifier = BundledHealth("auto")
    assert vetting._classifier_fault(classifier) == ""
    margins = classifier.dead_margins
    monkeypatch.setattr(classifier, "dead_margins", lambda crops: -margins(crops))
    assert "of a living sample stand dead" in vetting._classifier_fault(classifier)


def test_auto_falls_back_on_a_checkpoint_that_cannot_be_read(
    catalogue, hub, tree_checkpoint, variant, home
):
    foreign = variant(tree_checkpoint, model_type="detr")
    hub.publish("weecology/deepforest-bird", foreign)
    with pytest.raises(WeightsUnavailableError, match=r"holds a detr model.*skytally teach"):
        catalogue("auto").detector("Bird")

    hub.publish(TREE, tree_checkpoint)
    folder = catalogue("deepforest").detector("Tree").checkpoint.folder
    os.truncate(folder / "model.safetensors", 5000)
    detector = catalogue("auto").detector("Tree")
    assert detector.identity.weights == "bundled/tree"
    assert "is damaged" in detector.caveats[0]
    assert "skytally models update" in detector.caveats[0]
