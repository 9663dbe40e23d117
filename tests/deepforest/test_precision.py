import logging
from types import SimpleNamespace

import numpy as np
import pytest

from skytally.detection.deepforest import cpu, precision
from skytally.detection.deepforest.cpu import CpuRuntime
from skytally.detection.deepforest.int8 import quantise
from skytally.detection.deepforest.models import box_agreement, health_agreement
from skytally.detection.deepforest.precision import AgreementCheck
from skytally.detection.deepforest.runtime import PrecisionOverflowError
from skytally.detection.detector import WindowBoxes
from skytally.detection.openvino_runtime import Network, import_openvino
from skytally.downloads.records import ModelRecords
from skytally.geometry.boxes import Tally

SECONDS = {"int8": 1, "bf16": 2, "f32": 4}


@pytest.fixture
def judge(home, monkeypatch):
    """Runs the check on a model that finds the given number of things in each precision."""
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(precision, "time", SimpleNamespace(process_time=lambda: clock.now))

    def run(finds, seconds=SECONDS, revision="a", machine="laptop", moved=0):
        def infer(name):
            clock.now += seconds[name]
            if finds[name] is None:
                raise PrecisionOverflowError
            return finds[name]

        check = AgreementCheck(
            name="model",
            key=(revision,),
            samples=lambda: [None],
            load=lambda name: lambda _: infer(name),
            compare=lambda own, other: Tally(min(own + other) - moved, own[0], other[0]),
            least_cases=50,
        )
        runtime = SimpleNamespace(device="cpu", fingerprint=(machine,), precisions=lambda: finds)
        return check.verdict(runtime, ModelRecords(home)).precision

    return run


@pytest.mark.parametrize(
    ("finds", "chosen"),
    [
        ({"int8": 98, "bf16": 100, "f32": 100}, "int8"),
        ({"int8": 97, "bf16": 100, "f32": 100}, "bf16"),
        ({"int8": 97, "bf16": 103, "f32": 100}, "f32"),
        ({"int8": None, "f32": 100}, "f32"),
        ({"int8": 49, "bf16": 49, "f32": 49}, "f32"),
        ({"int8": 0, "f32": 0}, "f32"),
    ],
)
def test_auto_takes_the_fastest_precision_that_is_seen_to_agree(judge, finds, chosen):
    assert judge(finds) == chosen


@pytest.mark.parametrize(("moved", "chosen"), [(2, "int8"), (4, "f32")])
def test_the_right_count_of_other_boxes_does_not_agree(judge, moved, chosen):
    assert judge({"int8": 100, "f32": 100}, moved=moved) == chosen


def test_a_verdict_that_did_not_compare_counts_is_made_again(judge, home):
    assert judge({"int8": 100, "f32": 100}) == "int8"
    (record,) = home.rglob("verdict-*")
    record.write_text(record.read_text().replace('"count":100,', ""))
    assert judge({"int8": 96, "f32": 100}) == "f32"


def test_a_slower_int8_is_not_taken(judge):
    assert judge({"int8": 100, "f32": 100}, {"int8": 5, "f32": 4}) == "f32"


def test_a_verdict_holds_only_for_its_weights_and_machine(judge, home):
    good, bad = {"int8": 100, "f32": 100}, {"int8": 10, "f32": 100}
    assert judge(good) == "int8"
    assert judge(bad) == "int8"
    assert judge(bad, revision="b") == "f32"
    assert judge(bad, machine="server") == "f32"
    for record in home.rglob("verdict-*"):
        record.write_text("{")
    assert judge(bad) == "f32"


def test_a_box_of_another_class_does_not_agree():
    boxes, scores = np.array([[0, 0, 9, 9], [20, 20, 29, 29.0]]), np.ones(2)
    own, other = (WindowBoxes(boxes, scores, np.array(classes)) for classes in ([0, 0], [0, 1]))
    assert box_agreement([own], [other]) == Tally(1, 2, 2)


@pytest.mark.parametrize("common", [True, False])
def test_one_health_for_every_crop_does_not_agree(common):
    assert health_agreement([common] * 100, [common] * 98 + [not common] * 2) == Tally(0, 0, 2)


def test_a_precision_the_processor_lacks_is_not_claimed(catalogue, tree_checkpoint, monkeypatch):
    monkeypatch.setattr(CpuRuntime, "precisions", lambda _: ("int8", "f32"))
    detector = catalogue(tree_checkpoint, precision="bf16").detector("Tree")
    assert detector.identity.precision == "f32"
    assert "no bf16" in detector.caveats[0]
    exact = catalogue(tree_checkpoint, precision="int8", exact=True).detector("Tree")
    assert (exact.identity.precision, exact.caveats) == ("f32", ())


def test_a_model_that_finds_too_little_stays_in_f32(catalogue, tree_checkpoint, variant, home):
    tiny = variant(tree_checkpoint, min_size=32)
    detector = catalogue(f"livestock={tiny}", precision="auto").detector("Livestock")
    assert detector.identity.precision == "f32"
    assert "too few" in str(detector.verdict)
    assert not list(home.rglob("int8-*"))


def test_the_int8_detector_is_checked_made_once_and_close(
    catalogue, tree_checkpoint, plot, home, caplog, capfd
):
    caplog.set_level(logging.INFO, "skytally")
    auto = catalogue(tree_checkpoint, precision="auto").detector("Tree")
    chosen = auto.identity.precision
    recorded = {trial.precision: trial.agreement for trial in auto.verdict.trials}
    assert {"int8", "f32"} <= set(recorded)
    named = {name: catalogue(tree_checkpoint, precision=name).detector("Tree") for name in recorded}
    windows = precision.check_windows(("Tree",))
    found = {name: detector.detect(windows) for name, detector in named.items()}
    measured = {name: box_agreement(own, found["f32"]).f1 for name, own in found.items()}
    assert recorded == pytest.approx(measured)
    # Random weights give many near ties, so int8 keeps other boxes and must be turned down.
    assert measured["int8"] < 0.97 <= measured[chosen]
    np.testing.assert_array_equal(auto.detect(windows[:1])[0].boxes, found[chosen][0].boxes)

    int8, f32 = (named[name].network()([plot], 0)[0] for name in ("int8", "f32"))
    for column in ("scores", "offsets"):
        own, other = getattr(int8, column).ravel(), getattr(f32, column).ravel()
        assert np.abs(own - other).max() > 1e-3
        assert np.corrcoef(own, other)[0, 1] > 0.97
    assert caplog.text.count("Quantising") == 1
    assert capfd.readouterr().out == ""
    kinds = {path.name.partition("-")[0] for path in (home / "models" / "v1").iterdir()}
    assert kinds - {"lock"} == {"filehash", "processor", "verdict", "quantised", "int8"}


def test_the_int8_classifier_is_close_and_remade_if_damaged(catalogue, health_checkpoint, home):
    def margins(name):
        classifier = catalogue(health_checkpoint, precision=name).health_classifier()
        return np.diff(classifier.network()(precision.check_crops())).ravel()

    int8 = margins("int8")
    assert 0.9 < np.corrcoef(int8, margins("f32"))[0, 1] < 1 - 1e-6
    (weights,) = home.rglob("graph.bin")
    weights.write_bytes(bytes(weights.stat().st_size))
    np.testing.assert_allclose(margins("int8"), int8, atol=1e-4)

    auto = catalogue(health_checkpoint, precision="auto").health_classifier()
    assert auto.identity.precision == auto.verdict.precision
    assert "int8 agrees at" in str(auto.verdict)


def test_int8_does_not_saturate_on_the_largest_sums():
    """Full-range weights on full-range inputs lose half of each sum on AVX2."""
    openvino = import_openvino()
    ops = openvino.opset13
    given = ops.parameter([1, 32, -1, -1], np.float32)
    product = ops.convolution(
        given, np.ones((16, 32, 3, 3), np.float32), [1, 1], *[[0, 0]] * 2, [1, 1]
    )
    graph = openvino.Model([ops.add(product, np.ones((1, 16, 1, 1), np.float32))], [given])
    bright = np.full((1, 32, 8, 8), 2, np.float32)
    rounded = quantise(graph, [bright])
    assert "FakeQuantize" in {node.get_type_name() for node in rounded.get_ops()}
    (sums,) = Network(lambda: rounded, "int8", streams=1)(bright)
    np.testing.assert_allclose(sums, 2 * 32 * 9 + 1, rtol=0.01)


def test_small_channels_survive_beside_large_ones_across_a_shortcut():
    """One step for all channels would round the small ones, which count as much, to nothing."""
    random, sizes = np.random.default_rng(0), np.repeat([1, 1000], [24, 8]).astype(np.float32)
    openvino = import_openvino()
    ops = openvino.opset13

    def layer(flow, name, reads=1, writes=1):
        kernel = random.normal(0, 0.2, (32, 32)) * np.reshape(writes, (-1, 1)) / reads
        kernel = kernel.astype(np.float32)[..., None, None]
        product = ops.convolution(flow, kernel, [1, 1], [0, 0], [0, 0], [1, 1], name=name)
        return ops.add(product, np.full((1, 32, 1, 1), 0.1, np.float32))

    given = ops.parameter([1, 32, -1, -1], np.float32)
    stream = ops.relu(layer(given, "conv1", writes=sizes))
    branch = layer(ops.relu(layer(stream, "in", reads=sizes)), "out", writes=sizes)
    graph = openvino.Model([layer(ops.relu(ops.add(branch, stream)), "last", sizes)], [given])
    picture = random.random((1, 32, 16, 16), np.float32)
    (wanted,) = Network(lambda: graph, "f32", streams=1)(picture)
    (found,) = Network(lambda: quantise(graph, [picture]), "int8", streams=1)(picture)
    assert 0 < np.std(found - wanted) < 0.05 * np.std(wanted)


def pointwise(flow, kernel, name):
    ops = import_openvino().opset13
    kernel = np.asarray(kernel, np.float32)[..., None, None]
    product = ops.convolution(flow, kernel, [1, 1], [0, 0], [0, 0], [1, 1], name=name)
    return ops.add(product, np.zeros((1, len(kernel), 1, 1), np.float32))


def int8_errors(outputs, given):
    """Of each output, as a share of its spread."""
    graph = import_openvino().Model(outputs, [given])
    picture = np.random.default_rng(0).random((1, 32, 16, 16), np.float32)
    wanted = Network(lambda: graph, "f32", streams=1)(picture)
    found = Network(lambda: quantise(graph, [picture]), "int8", streams=1)(picture)
    return [np.std(own - other) / np.std(other) for own, other in zip(found, wanted, strict=True)]


def test_a_shortcut_is_not_rounded_with_the_branch_beside_it():
    ops = import_openvino().opset13
    given = ops.parameter([1, 32, -1, -1], np.float32)
    branch = pointwise(given, np.eye(32) / 100, "branch")
    (of_branch,) = int8_errors([branch], given)
    (of_sum,) = int8_errors([ops.add(branch, given)], given)
    assert 0 < of_sum < of_branch / 20


def test_a_head_keeps_a_faint_level_beside_a_strong_one():
    ops = import_openvino().opset13
    given = ops.parameter([1, 32, -1, -1], np.float32)
    levels = [ops.multiply(given, np.float32(gain)) for gain in (1, 1000)]
    errors = int8_errors([pointwise(level, np.eye(32), "head") for level in levels], given)
    assert 0 < max(errors) < 0.02


def test_a_stored_graph_is_made_again_when_the_method_changes(
    catalogue, health_checkpoint, caplog, monkeypatch
):
    caplog.set_level(logging.INFO, "skytally")
    for method, made in (("old", 1), ("old", 1), ("new", 2)):
        monkeypatch.setattr(cpu, "_METHOD", method)
        catalogue(health_checkpoint, precision="int8").health_classifier().network()
        assert caplog.text.count("Quantising") == made
