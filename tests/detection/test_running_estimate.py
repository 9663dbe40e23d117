"""The estimate that is streamed while a large image is searched."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import skytally
from benchmarks.running_estimate import CLUMPED, coverage
from skytally.cli.terminal import ProgressDisplay
from skytally.detection.bundled import BundledDetector
from skytally.domain.events import Progress
from skytally.domain.running_count import RunningEstimate
from skytally.geometry.balanced_order import balanced_order, balanced_runs
from skytally.geometry.partial_total import PartialTotal
from skytally.store.database import FILE_NAME
from tests.rasters import mosaic_pixels, write

QUESTION = "How many trees are there?"
SMALL_WINDOWS = {"patch_size": 240, "patch_overlap": 0.2}


@pytest.fixture(scope="module")
def forest(tmp_path_factory):
    path = tmp_path_factory.mktemp("forest") / "forest.tif"
    return write(path, mosaic_pixels(3, 3), tiled=True)


@pytest.fixture(autouse=True)
def one_view_of_each_window(monkeypatch):
    """As on a real mosaic, whose windows are larger than these."""
    monkeypatch.setattr("skytally.detection.bundled.SEVERAL_VIEWS_PX", 0)


@pytest.fixture
def searched_windows(monkeypatch):
    windows, real = [], BundledDetector.detect
    monkeypatch.setattr(
        BundledDetector, "detect", lambda self, some: windows.extend(some) or real(self, some)
    )
    return windows


@pytest.fixture
def slow_to_read(monkeypatch):
    monkeypatch.setattr("skytally.imagery.image.SLOW_TO_READ_PX", 1)
    monkeypatch.setattr("skytally.imagery.raster._STRIP_PIXELS", 200_000)


def streamed(survey, question=QUESTION):
    *events, last = survey.stream(question)
    return [event for event in events if event.kind == "progress"], last.answer


def estimates_in(events):
    return [event.estimate for event in events if event.estimate]


def first_estimate(survey):
    with closing(survey.stream(QUESTION)) as events:
        return next(event for event in events if getattr(event, "estimate", None))


def stored(home, query):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return connection.execute(query).fetchone()[0]


@given(st.integers(1, 30), st.integers(1, 30), st.integers(0, 99))
def test_the_order_has_every_place_once(rows, columns, seed):
    order = balanced_order(np.argwhere(np.ones((rows, columns))).astype(float), seed)
    assert sorted(order) == list(range(rows * columns))


@given(st.integers(0, 99))
def test_the_first_sixteen_places_are_one_from_each_sixteenth(seed):
    points = np.argwhere(np.ones((16, 16))).astype(float)
    assert len(np.unique(points[balanced_order(points, seed)[:16]] // 4, axis=0)) == 16


@given(st.integers(1, 20), st.integers(1, 20), st.integers(1, 20), st.integers(0, 9))
def test_runs_have_every_place_once_and_keep_to_a_row(rows, columns, length, singles):
    runs = balanced_runs(range(columns), range(rows), min(length, columns), singles)
    assert sorted(at for run in runs for at in run) == list(range(rows * columns))
    assert all(len({at // columns for at in run}) == 1 for run in runs)
    assert all(len(run) == 1 for run in runs[: min(singles, rows)])


@pytest.mark.parametrize("run", [1, 5])
@pytest.mark.parametrize("ground", CLUMPED)
def test_intervals_cover_the_total_on_clumped_ground(ground, run):
    assert coverage(ground, (12, 15), trials=40, run=run).all >= 0.93


def test_there_is_no_estimate_until_enough_has_been_found():
    total = PartialTotal(100)
    for found in [0] * 20 + [50, 60]:
        total.add(found, 1)
    assert total.estimate() is None
    total.add(40, 1)
    assert total.estimate()[0] == pytest.approx(150 / 23 * 100)


def test_the_estimate_narrows_to_the_answer(forest):
    events, answer = streamed(skytally.open(forest, **SMALL_WINDOWS))
    *running, last = estimates_in(events)
    assert last.low == last.count == last.high == answer.value
    assert all(one.low <= answer.value <= one.high for one in running)
    assert running[0].share < 0.3
    assert running[-1].high - running[-1].low < (running[0].high - running[0].low) / 3
    assert running[-1].count == pytest.approx(answer.value, rel=0.05)
    areas = np.array([area for one in events if one.searched for area in one.searched.areas])
    assert (areas[:, 2:] - areas[:, :2]).prod(axis=1).sum() == 1200 * 1200


def test_a_file_in_strips_has_its_first_estimate_as_early(forest, tmp_path, monkeypatch):
    monkeypatch.setattr("skytally.detection.visiting._SPARE_PX", 2)
    monkeypatch.setattr("skytally.imagery.raster._CACHE_BYTES", 1)
    striped = write(tmp_path / "strips.tif", mosaic_pixels(3, 3))
    events, answer = streamed(skytally.open(striped, home=tmp_path, **SMALL_WINDOWS))
    *running, _ = (event for event in events if event.estimate)
    assert running[0].done == first_estimate(skytally.open(forest, **SMALL_WINDOWS)).done
    assert len({event.estimate.share for event in running}) < 0.75 * len(running)  # then in runs
    assert all(one.estimate.low <= answer.value <= one.estimate.high for one in running)


def test_scattered_windows_still_fill_a_models_batches(forest, monkeypatch):
    sizes, real = [], BundledDetector.detect
    monkeypatch.setattr(BundledDetector, "batch_size", 8)
    monkeypatch.setattr(
        BundledDetector, "detect", lambda self, some: sizes.append(len(some)) or real(self, some)
    )
    skytally.open(forest, **SMALL_WINDOWS).detect()
    assert sorted(sizes) == [4, 8, 8, 8, 8]


def test_a_place_that_was_searched_before_is_no_sample_of_the_rest(tmp_path):
    pixels = mosaic_pixels(2, 6)
    pixels[1000:, 250:] = (90, 80, 60)
    survey = skytally.open(write(tmp_path / "half.tif", pixels), **SMALL_WINDOWS)
    events, north = streamed(survey, "How many trees are in the north?")
    assert "that place" in estimates_in(events)[0].text
    assert estimates_in(events)[-1].count == north.value
    events, whole = streamed(survey, "How many trees are in the whole image?")
    assert whole.value > north.value
    assert all(one.low <= whole.value <= one.high for one in estimates_in(events))
    assert estimates_in(events)[0].count == pytest.approx(whole.value, rel=0.2)


def test_after_a_stop_the_estimate_is_there_at_once(forest, searched_windows):
    survey = skytally.open(forest, **SMALL_WINDOWS)
    first = first_estimate(survey)
    searched_windows.clear()
    assert first_estimate(survey).estimate == first.estimate
    assert not searched_windows


def test_detection_does_not_wait_for_the_hash(forest, slow_to_read, searched_windows, home):
    survey = skytally.open(forest, **SMALL_WINDOWS)
    early = first_estimate(survey)
    assert stored(home, "SELECT count(*) FROM scans") == 0
    searched_windows.clear()
    events, answer = streamed(survey)
    done = [event.done for event in events if event.stage == "detection"]
    assert done[0] == early.done
    assert done == sorted(done)
    assert len(searched_windows) < early.total
    assert stored(home, "SELECT count(*) FROM results WHERE instr(recipe, 'unread')") == 0
    plain = skytally.open(forest, home=home / "other", **SMALL_WINDOWS)
    assert plain.ask(QUESTION).to_dict()["findings"] == answer.to_dict()["findings"]
    assert np.array_equal(plain.detect().boxes, survey.detect().boxes)


def test_masked_trees_are_not_in_an_early_estimate(tmp_path, slow_to_read):
    mask = np.zeros((1200, 1200), np.uint8)
    mask[:, :600] = 255
    path = write(tmp_path / "clipped.tif", mosaic_pixels(3, 3), mask=mask, tiled=True)
    events, answer = streamed(skytally.open(path, **SMALL_WINDOWS))
    assert estimates_in(events)[0].count == pytest.approx(answer.value, rel=0.5)


def test_a_cut_mosaic_is_refused_though_detection_has_begun(forest, tmp_path, slow_to_read):
    (cut := tmp_path / "cut.tif").write_bytes(forest.read_bytes()[:-1_000_000])
    with pytest.raises(skytally.InputError, match="truncated or damaged"):
        streamed(skytally.open(cut, **SMALL_WINDOWS))


def test_a_mosaic_that_is_closed_unread_stays_closed(forest, slow_to_read):
    (survey := skytally.open(forest)).close()
    for use in (survey.ask, lambda question: streamed(survey, question)):
        with pytest.raises(skytally.SkytallyError, match="closed"):
            use(QUESTION)


def test_a_log_gets_the_first_estimate_and_a_stop_the_last(capsys, monkeypatch):
    monkeypatch.setattr("skytally.cli.terminal._QUIET_SECONDS", 0)

    def run():
        with ProgressDisplay() as display:
            for done, count in ((7, None), (8, 13_456), (9, 12_345)):
                estimate = count and RunningEstimate("Tree", count, 9_876, 20_123, done / 100)
                display(Progress("detection", "Detecting: tree", done, 100, 60, estimate))
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run()
    _, first, last, kept = capsys.readouterr().err.splitlines()
    assert first.endswith("about 13,000 trees in all (95% interval 9,000 to 21,000)")
    assert last.startswith("Estimate from 9% of the image: the detector will find about 12,000")
    assert "kept" in kept
