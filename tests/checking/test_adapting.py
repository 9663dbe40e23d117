"""A few corrections, applied to the whole image."""

import numpy as np
import pytest

from skytally.checking.editor import Editor
from skytally.detection.lookalikes import lookalikes
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.errors import InputError
from skytally.project.evidence import Evidence
from skytally.sources.adapted import refitted
from tests import rasters
from tests.command import skytally

COUNT = Query(subject=Selection(labels=("Tree",)))
PATCHES = ((0, 200, 200, 400), (600, 400, 800, 600))


@pytest.fixture
def flowering(tmp_path):
    """Two patches of the stand have another colour, like a species that is not to be counted."""
    pixels = rasters.mosaic_pixels(2, 2)
    for left, top, right, bottom in PATCHES:
        patch = pixels[top:bottom, left:right]
        patch[:] = (patch * [0.7, 0.9, 1.0]).astype(np.uint8)
    return rasters.write(tmp_path / "stand.tif", pixels)


def within(patch, found):
    return ((found.boxes[:, :2] > patch[:2]) & (found.boxes[:, 2:] < patch[2:])).all(axis=1)


def test_rejecting_a_few_rejects_their_kind_elsewhere_until_it_is_undone(opened, flowering):
    chat = opened(flowering)
    with pytest.raises(InputError, match="Correct at least 3 boxes"):
        Editor(chat, "tree").adapt()
    before = Editor(chat, "tree").boxes
    for box in before[within(PATCHES[0], before)].boxes[:5].tolist():
        Editor(chat, "tree").reject(tuple(box))
    by_hand = chat.compute([COUNT])
    cover = chat.compute([COUNT.but(measure="cover")]).value
    assert cover < chat.compute([COUNT.but(measure="cover", basis="raw")]).value

    assert "trees" in skytally("check", flowering, "--adapt").stdout
    after = Editor(chat, "tree").boxes
    assert within(PATCHES[1], after).sum() <= within(PATCHES[1], before).sum() / 2
    tinted = sum(within(np.add(patch, [-20, -20, 20, 20]), before).sum() for patch in PATCHES)
    assert len(after) >= 0.95 * (len(before) - tinted)
    adapted = chat.compute([COUNT])
    assert adapted.value == len(after)
    assert any("applied to the rest" in caveat for caveat in adapted.caveats)
    assert chat.compute([COUNT.but(measure="cover")]).value < cover

    # Another threshold lays out other patches, so it cannot use the features of these.
    Editor(opened(flowering, min_score=0.6), "tree")
    with chat.project.database.read() as connection:
        query = "SELECT count(*) FROM results WHERE recipe LIKE '%crown features%'"
        assert connection.execute(query).fetchone()[0] == 2

    Editor(chat, "tree").undo()
    assert chat.compute([COUNT]).value == by_hand.value
    assert np.array_equal(Evidence(chat, adapted).highlighted.boxes, after.boxes)


def test_imported_boxes_have_no_model_to_adapt(opened):
    with pytest.raises(InputError, match="a detector's trees"):
        Editor(opened(detections=rasters.PLOT_LABELS), "tree").adapt()


ROWS = np.random.default_rng(0).normal(0, 0.2, (120, 25)).astype(np.float32)
ROWS[:30, 0] += 2
ODD = np.arange(120) < 30
BOXES = np.arange(120)[:, None] * [20, 0, 20, 0] + [0, 0, 10, 10]


def said(verdict, *rows):
    return np.where(np.isin(np.arange(120), rows), verdict, 0)


def test_marks_with_nothing_in_common_change_nothing():
    marked = said(1, 40, 55, 70, 85, 100) > 0
    assert not lookalikes(ROWS, marked, ~marked, np.zeros(120, bool)).any()


def test_weak_boxes_like_the_added_ones_count():
    found = Detections.of(BOXES, scores=np.where(np.arange(120) < 90, 0.2, 0.8))
    (scores,) = refitted(found, ROWS, said(1, 0, 1, 2, 3), said(0), 0.3).values()
    assert (scores[4:30] >= 0.3).mean() > 0.8
    assert np.array_equal(scores[30:], found.scores[30:])


@pytest.mark.parametrize("before", ["alive", "unsure"])
def test_health_follows_the_marks(before):
    dead = said(1, 0, 1, 2, 3) + said(-1, 50, 60, 70, 80)
    codes = refitted(Detections.of(BOXES, scores=0.8, health=before), ROWS, abs(dead), dead, 0.3)[1]
    assert np.mean(codes == ODD) > 0.9
