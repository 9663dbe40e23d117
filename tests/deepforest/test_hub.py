import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from huggingface_hub import constants, hf_hub_download
from typer.testing import CliRunner

from skytally.cli.models import app
from skytally.errors import InputError, WeightsUnavailableError

TREE = "weecology/deepforest-tree"


@pytest.fixture(autouse=True)
def unvetted(monkeypatch):
    """The seeded weights that stand for the published ones have learnt nothing."""
    monkeypatch.setattr("skytally.detection.catalogue.fault_of", lambda *_: "")


def models(*arguments):
    return CliRunner().invoke(app, [*arguments, "--device", "cpu"])


def downloads(hub):
    return sum(method == "GET" and path.endswith(".safetensors") for method, path in hub.requests)


def test_a_download_happens_once_and_its_revision_is_kept(catalogue, hub, tree_checkpoint):
    first = hub.publish(TREE, tree_checkpoint)
    with ThreadPoolExecutor(2) as pool:
        both = list(pool.map(lambda _: catalogue("auto").detector("Tree"), range(2)))
    assert {(d.identity.weights, d.identity.revision, d.caveats) for d in both} == {
        (TREE, first, ())
    }
    assert downloads(hub) == 1

    second = hub.publish(TREE, tree_checkpoint)
    hub.requests.clear()
    assert catalogue("deepforest").detector("Tree").identity.revision == first
    assert hub.requests == []

    updated = models("update", "--weights", "auto", "--precision", "f32")
    assert f"moved from {first[:12]} to {second[:12]}" in updated.stdout
    assert catalogue("auto").detector("Tree").identity.revision == second
    assert catalogue(f"{TREE}@{first}").detector("Tree").identity.revision == first


def test_the_known_revision_is_taken_though_the_hub_has_a_newer_one(
    catalogue, hub, tree_checkpoint
):
    hub.publish(TREE, tree_checkpoint)
    hub.publish(TREE, tree_checkpoint)
    revision = catalogue("auto").detector("Tree").identity.revision
    assert revision == "cc21436bc5d572dde8ff5f93c1e71a32f563cace"


def test_a_new_process_asks_the_hub_for_nothing_but_the_files(hub, tree_checkpoint):
    hub.publish("lab/oaks", tree_checkpoint)
    script = (
        "from skytally.detection.catalogue import Catalogue;"
        "from skytally.settings import Settings;"
        "print(Catalogue(Settings(weights='lab/oaks')).labels)"
    )
    opt_outs = ("HF_HUB_DISABLE_TELEMETRY", "DISABLE_TELEMETRY", "DO_NOT_TRACK", "HF_TOKEN")
    environment = {name: value for name, value in os.environ.items() if name not in opt_outs}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    assert {path.rpartition("/")[2] for _, path in hub.requests} == {
        "config.json",
        "model.safetensors",
    }


def test_the_livestock_model_is_not_believed_to_find_trees(catalogue, hub, tree_checkpoint):
    hub.publish("weecology/deepforest-livestock", tree_checkpoint)
    for weights in ("auto", "weecology/deepforest-livestock"):
        assert catalogue(weights).detector("Livestock").profile.labels == ("Livestock",)


def test_weights_that_deepforest_downloaded_are_used(catalogue, hub, tree_checkpoint, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
    commit = hub.publish(TREE, tree_checkpoint)
    for name in ("config.json", "model.safetensors"):
        hf_hub_download(TREE, name, endpoint=hub.url)
    hub.requests.clear()
    assert catalogue("auto").detector("Tree").identity.revision == commit
    assert hub.requests == []


def test_what_the_first_release_downloaded_is_used(catalogue, hub, tree_checkpoint, home):
    """The record's name and content are those that it wrote."""
    commit = "715978ebf894ea3f2a59f6a1efdeca1f18c881d2"
    snapshot = f"hub/models--lab--oaks/snapshots/{commit}"
    shutil.copytree(tree_checkpoint, home / "models" / snapshot, copy_function=os.link)
    pin = home / "models/v1/pin-0159c48253d11a3ad6619222"
    pin.parent.mkdir()
    pin.write_text(f'{{"revision":"{commit}","folder":"{snapshot}"}}')
    assert catalogue("lab/oaks").detector("Tree").identity.revision == commit
    assert hub.requests == []


def test_a_home_can_be_moved_to_another_machine(catalogue, hub, tree_checkpoint, home, tmp_path):
    commit = hub.publish(TREE, tree_checkpoint)
    catalogue("deepforest").detector("Tree")
    hub.fault = "refuse"
    moved = shutil.move(home, tmp_path / "laptop")
    assert catalogue("deepforest", home=moved).detector("Tree").identity.revision == commit


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("refuse", "HTTP 403"),
        ("hang", "did not answer in time"),
        ("cut", "download failed"),
        ("garble", "checksum"),
    ],
)
def test_auto_falls_back_says_why_and_does_not_ask_again(
    catalogue, hub, tree_checkpoint, monkeypatch, fault, cause
):
    monkeypatch.setattr("time.sleep", lambda _: None)
    commit = hub.publish(TREE, tree_checkpoint)
    hub.fault = fault
    for _ in range(2):
        hub.requests.clear()
        detector = catalogue("auto").detector("Tree")
        assert detector.identity.weights.startswith("bundled")
        assert cause in detector.caveats[0]
    assert hub.requests == []

    hub.fault = None
    monkeypatch.setattr("skytally.downloads.hub.RETRY_AFTER_S", 0)
    assert catalogue("auto").detector("Tree").identity.revision == commit


def test_a_silent_hub_is_waited_on_once_for_all_models(catalogue, hub, monkeypatch):
    monkeypatch.setattr("skytally.detection.deepforest.pinned.FIRST_ANSWER_S", 0.2)
    hub.fault = "hang"
    with pytest.raises(WeightsUnavailableError, match="skytally models pull"):
        catalogue("auto").detector("Bird")
    assert "did not answer" in catalogue("auto").health_classifier().caveats[0]
    assert not [path for _, path in hub.requests if "bird" not in path]


def test_a_download_that_is_cut_resumes(catalogue, hub, tree_checkpoint):
    commit = hub.publish(TREE, tree_checkpoint)
    hub.fault = "cut once"
    assert catalogue("deepforest").detector("Tree").identity.revision == commit
    assert downloads(hub) == 2


def test_deepforest_never_falls_back_and_always_tries(catalogue, hub):
    hub.fault = "refuse"
    for attempt in (1, 2):
        with pytest.raises(WeightsUnavailableError, match=f"{TREE} .*HTTP 403"):
            catalogue("deepforest").detector("Tree")
        assert len(hub.requests) == attempt
    with pytest.raises(WeightsUnavailableError, match="cropmodel-deadtrees"):
        catalogue("deepforest").health_classifier()


def test_offline_mode_is_obeyed(catalogue, hub, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert "HF_HUB_OFFLINE" in catalogue("auto").detector("Tree").caveats[0]
    assert hub.requests == []


def test_a_mistyped_name_is_bad_input(catalogue):
    with pytest.raises(InputError, match=r"lab/typo is not a folder here.*404"):
        catalogue("lab/typo").detector("Tree")


def test_pull_gets_what_it_can_and_list_uses_no_network(hub, tree_checkpoint):
    commit = hub.publish(TREE, tree_checkpoint)
    assert f"bundled ({TREE} is not downloaded)" in models("list", "--weights", "auto").stdout
    assert hub.requests == []

    pulled = models("pull", "birds", "tree", "--weights", "auto", "--precision", "f32")
    assert f"ready: {TREE} at {commit[:12]}, f32 on cpu" in pulled.stdout
    assert "deepforest-bird is not on this machine" in pulled.stderr
    assert isinstance(pulled.exception, WeightsUnavailableError)

    hub.requests.clear()
    tree, bird, *_ = models("list", "--weights", "auto").stdout.splitlines()
    assert f"{TREE} at {commit[:12]}" in tree
    assert bird.split()[:2] == ["Bird", "none"]
    assert hub.requests == []
    assert isinstance(models("pull", "seal").exception, InputError)


def test_update_repairs_damage_and_a_failed_one_changes_nothing(
    catalogue, hub, tree_checkpoint, variant, home
):
    commit = hub.publish("lab/oaks", tree_checkpoint)
    catalogue("lab/oaks").detector("Tree")
    os.truncate(next(home.rglob("model.safetensors")), 5000)
    with pytest.raises(InputError, match=r"damaged.*skytally models update"):
        catalogue("lab/oaks").detector("Tree")
    update = ("update", "--weights", "lab/oaks", "--precision", "f32")
    assert "is up to date" in models(*update).stdout

    hub.publish("lab/oaks", variant(tree_checkpoint, model_type="detr"))
    assert isinstance(models(*update).exception, InputError)
    assert catalogue("lab/oaks").detector("Tree").identity.revision == commit
