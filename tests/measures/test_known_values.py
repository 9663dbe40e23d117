import numpy as np
import pytest
import shapely

from skytally.domain.detections import Detections
from skytally.measures.pattern import clark_evans, ripley
from skytally.measures.share import wilson
from tests.questions.talk import Source, Talk, scene
from tests.rasters import PLOT_LABELS


@pytest.fixture
def osbs():
    """The crowns that people labelled on NEON plot OSBS_029."""
    boxes = np.loadtxt(PLOT_LABELS, delimiter=",", skiprows=1, usecols=(1, 2, 3, 4))
    return Talk(scene(400, 400), Source(Detections.of(boxes)))


def test_osbs_029(osbs):
    assert osbs("How many trees?").value == 61
    assert osbs("What is the tree density?").value == pytest.approx(381.25)
    assert osbs("What is the mean crown diameter?").value == pytest.approx(3.7238, abs=5e-5)
    assert osbs("What is the canopy cover?").value == pytest.approx(43.10, abs=0.02)
    pattern = {f.name: f.value for f in osbs("What is the pattern of the trees?").findings}
    assert pattern["uncorrected R"] == pytest.approx(1.518080, abs=1e-6)
    assert pattern["Clark-Evans R"] == pytest.approx(1.434788, abs=1e-6)


@pytest.mark.parametrize(
    ("hits", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_matches_newcombe(hits, total, interval):
    assert wilson(hits, total) == pytest.approx(interval, abs=5e-5)


@pytest.mark.parametrize("test", [clark_evans, ripley])
@pytest.mark.parametrize("hole", [shapely.Polygon(), shapely.box(30, 30, 100, 100)])
def test_patterns_are_recognised_in_any_window(test, hole):
    window, random = shapely.box(0, 0, 100, 100) - hole, np.random.default_rng(3)
    parents = np.repeat([[15, 15], [80, 15], [15, 80]], 50, axis=0)
    patterns = {
        "regular": np.mgrid[4:100:8, 4:100:8].reshape(2, -1).T.astype(float),
        "clustered": parents + random.normal(0, 3, parents.shape),
        "random": random.uniform(0, 100, (200, 2)),
    }
    for name, points in patterns.items():
        assert test(points[shapely.contains_xy(window, *points.T)], window).pattern == name


def test_the_envelope_is_seeded():
    points, window = np.random.default_rng(0).random((40, 2)), shapely.box(0, 0, 1, 1)
    assert (ripley(points, window).high == ripley(points, window).high).all()
