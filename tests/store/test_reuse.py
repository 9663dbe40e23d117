"""Detect once, lose nothing, and never take a failure or another image for a result."""

import sqlite3
import threading
import time
from contextlib import closing

import numpy as np
import pytest
from PIL import Image

import skytally
from skytally.detection.bundled import BundledDetector
from skytally.store.conversations import Conversations
from skytally.store.database import FILE_NAME, Database
from skytally.store.results import Results
from tests.rasters import PLOT, mosaic_pixels, plot_pixels, write

COUNT = "How many trees are there?"
SMALL_WINDOWS = {"patch_size": 160, "patch_overlap": 0.2}


@pytest.fixture
def calls(monkeypatch):
    """One entry for each window that reaches the real detector."""
    seen, detect = [], BundledDetector.detect

    def counted(self, windows):
        seen.extend(window.shape for window in windows)
        return detect(self, windows)

    monkeypatch.setattr(BundledDetector, "detect", counted)
    return seen


def test_the_same_pixels_are_detected_once_whatever_is_asked(tmp_path, calls):
    first = skytally.open(PLOT).ask(COUNT)
    Image.fromarray(plot_pixels()).save(tmp_path / "copy.png")
    again = skytally.open(tmp_path / "copy.png", gsd=0.1, patch_overlap=0.1).ask(COUNT)
    skytally.open(PLOT, min_score=0.6, iou_threshold=0.1).ask(
        "How many dead trees are in the north?"
    )
    assert len(calls) == 1
    assert again.value == first.value > 0
    assert [a.provenance["layers"]["Tree"]["reused"] for a in (first, again)] == [False, True]


def test_a_second_image_under_the_same_name_gets_its_own_boxes(tmp_path):
    first = skytally.open(write(tmp_path / "plot.tif", plot_pixels())).ask(COUNT).value
    half = plot_pixels()
    half[200:] = 128
    assert 0 < skytally.open(write(tmp_path / "plot.tif", half)).ask(COUNT).value < 0.8 * first


def test_a_failure_is_an_error_and_is_not_stored(monkeypatch):
    def broken(self, windows):
        raise RuntimeError("the device fell over")

    survey = skytally.open(PLOT)
    with monkeypatch.context() as patch:
        patch.setattr(BundledDetector, "detect", broken)
        with pytest.raises(RuntimeError):
            survey.ask(COUNT)
    assert survey.ask(COUNT).value > 0


def test_a_stopped_run_resumes_and_gives_the_same_boxes(tmp_path, calls):
    path = write(tmp_path / "mosaic.tif", mosaic_pixels(2, 2))
    unbroken = skytally.open(path, home=tmp_path / "other", **SMALL_WINDOWS).detect()
    windows = len(calls)
    survey = skytally.open(path, **SMALL_WINDOWS)
    with closing(survey.stream(COUNT)) as events:
        next(event for event in events if event.kind == "progress" and event.done == 10)
    calls.clear()
    assert np.array_equal(survey.detect().boxes, unbroken.boxes)
    assert len(calls) == windows - 10


def test_a_question_about_a_region_detects_only_what_it_needs(tmp_path, calls):
    path, question = (
        write(tmp_path / "strip.tif", mosaic_pixels(8, 1)),
        "How many trees in the west?",
    )
    part = skytally.open(path, **SMALL_WINDOWS).ask(question)
    for_part = len(calls)
    survey = skytally.open(path, **SMALL_WINDOWS)
    survey.detect()
    assert for_part < 0.7 * len(calls)
    assert survey.ask(question).value == part.value > 0


def test_windows_on_masked_ground_are_skipped(tmp_path, calls):
    mask = np.tile(np.arange(1600) < 300, (400, 1))
    skytally.open(
        write(tmp_path / "m.tif", mosaic_pixels(4, 1), mask=mask), patch_size=400
    ).detect()
    assert len(calls) == 1


def test_turns_are_stored_whole(home):
    survey = skytally.open(PLOT)
    answers = [survey.ask("How many dead trees are in the north?"), survey.ask("and the south?")]
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        ((conversation,),) = connection.execute("SELECT id FROM conversations")
    stored = Conversations(Database(home)).answers(conversation)
    assert [(a.text, a.plan, a.findings) for a in stored] == [
        (a.text, a.plan, a.findings) for a in answers
    ]


def test_eviction_spares_what_a_conversation_rests_on(tmp_path, home, calls):
    other = write(tmp_path / "other.tif", plot_pixels()[::-1])
    survey = skytally.open(PLOT)
    answer = survey.ask("How many dead trees are there?")
    skytally.open(other).detect()
    assert Results(Database(home)).trim(0, time.time()) > 0
    calls.clear()
    assert skytally.open(PLOT).ask("How many dead trees are there?").findings == answer.findings
    assert not calls
    skytally.open(other).detect()
    assert calls


def test_a_damaged_store_is_reported_and_kept(home):
    (home / FILE_NAME).write_bytes(content := b"not a database, but perhaps recoverable" * 200)
    with pytest.raises(skytally.SkytallyError, match="damaged"):
        skytally.open(PLOT)
    assert (home / FILE_NAME).read_bytes() == content


def test_a_store_from_a_newer_release_is_left_alone(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 999")
    with pytest.raises(skytally.SkytallyError, match="newer Skytally"):
        skytally.open(PLOT)


def test_closing_waits_for_another_threads_query(home):
    database = Database(home)
    closer = threading.Thread(target=database.close)
    with database.read() as connection:
        closer.start()
        closer.join(0.05)
        assert connection.execute("SELECT 1").fetchone() == (1,)
    closer.join()
    assert not database.close.alive
