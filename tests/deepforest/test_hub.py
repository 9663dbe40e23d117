import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from huggingface_hub import constants, hf_hub_download
from typer.testing import CliRunner

from skytally.cli.models import app
from skytally.downloads.records import ModelRecords
from skytally.downloads.telemetry import TELEMETRY_OFF
from skytally.errors import InputError, WeightsUnavailableError

TREE = "weecology/deepforest-tree"


@pytest.fixture(autouse=True)
def unvetted(monkeypatch):
    """The seeded weights that stand for the published ones have learnt nothing."""
    monkeypatch.setattr("skytally.detection.catalogue.fault_of", lambda *_: "")


@pytest.fixture
def slept(monkeypatch):
    """The pauses that were asked for. None is taken."""
    monkeypatch.setattr("time.sleep", (pauses := []).append)
    return pauses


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


def test_a_new_process_asks_for_nothing_but_the_files_and_reports_nothing(hub, tree_checkpoint):
    hub.publish("lab/oaks", tree_checkpoint)
    script = (
        "from skytally.detection.catalogue import Catalogue;"
        "from skytally.settings import Settings;"
        "print(Catalogue(Settings(weights='lab/oaks')).labels);"
        "import hf_xet; assert hf_xet.XetConfig()['telemetry.enabled'] is False"
    )
    opt_outs = (*TELEMETRY_OFF, "DISABLE_TELEMETRY", "DO_NOT_TRACK", "HF_TOKEN")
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


def test_after_a_refusal_auto_falls_back_says_why_and_does_not_ask_again(
    catalogue, hub, tree_checkpoint, monkeypatch
):
    commit = hub.publish(TREE, tree_checkpoint)
    hub.fault = "refuse"
    for _ in range(2):
        detector = catalogue("auto").detector("Tree")
        assert detector.identity.weights.startswith("bundled")
        assert "HTTP 403" in detector.caveats[0]
    assert len(hub.requests) == 1

    hub.fault = None
    monkeypatch.setattr("skytally.downloads.hub.REFUSAL_STANDS_S", 0)
    assert catalogue("auto").detector("Tree").identity.revision == commit


def test_a_busy_hub_is_waited_for_as_long_as_it_asks(catalogue, hub, tree_checkpoint, slept):
    commit = hub.publish(TREE, tree_checkpoint)
    window = {"RateLimit": '"resolvers";r=0;t=55'}
    hub.busy["HEAD"] += [(429, window), (503, {"Retry-After": "7"}), (502, window)]
    hub.busy["GET"] += [(503, {"Retry-After": "30"})]
    detector = catalogue("auto").detector("Tree")
    assert (detector.identity.revision, detector.caveats) == (commit, ())
    assert sum(slept) == pytest.approx(56 + 7 + 4 + 30)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((503, {}), r"is busy \(HTTP 503\)"),
        ((429, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "HTTP 429.*HF_TOKEN"),
        ("hang", "did not answer in time"),
        ("cut", "download failed"),
        ("garble", "checksum"),
    ],
)
def test_a_passing_fault_neither_changes_the_detector_nor_is_remembered(
    catalogue, hub, tree_checkpoint, monkeypatch, slept, fault, cause
):
    commit = hub.publish(TREE, tree_checkpoint)
    hub.fault, hub.busy["HEAD"] = (fault, []) if isinstance(fault, str) else (None, [fault] * 9)
    with monkeypatch.context() as patch:
        if fault == "hang":
            patch.setattr("skytally.detection.deepforest.pinned.BRIEF_CONNECT_S", 0.3)
            patch.setattr("skytally.downloads.hub.ANSWER_S", 0.6)
        with pytest.raises(WeightsUnavailableError, match=f"{cause}.*Try again.*tree=bundled"):
            catalogue("auto").detector("Tree")
    assert sum(slept) < 60
    hub.fault, hub.busy["HEAD"] = None, []
    assert catalogue("auto").detector("Tree").identity.revision == commit


@pytest.mark.parametrize("silent", [False, True])
def test_with_no_network_the_models_share_one_short_wait(
    catalogue, hub, tree_checkpoint, monkeypatch, silent
):
    commit, over = hub.publish(TREE, tree_checkpoint), threading.Event()

    def connect(*_, **__):
        over.wait(30 if silent else 0)
        raise socket.gaierror

    with monkeypatch.context() as patch:
        patch.setattr("skytally.detection.deepforest.pinned.BRIEF_CONNECT_S", 0.1)
        patch.setattr(socket, "create_connection", connect)
        offline = catalogue("auto")
        assert "cannot be reached" in offline.detector("Tree").caveats[0]
        over.set()
    assert "cannot be reached" in offline.health_classifier().caveats[0]
    assert hub.requests == []
    assert catalogue("auto").detector("Tree").identity.revision == commit


def test_a_time_out_that_an_earlier_release_recorded_bars_nothing(
    catalogue, hub, tree_checkpoint, home
):
    commit = hub.publish(TREE, tree_checkpoint)
    for scope in (TREE, "*"):
        record = ModelRecords(home).path("failure", hub.url, scope)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(f'{{"cause":"the hub did not answer in time","at":{time.time()}}}')
    assert catalogue("auto").detector("Tree").identity.revision == commit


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
