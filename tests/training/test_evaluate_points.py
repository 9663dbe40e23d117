"""``skytally evaluate`` and ``train``, where labels or detections are points."""

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from skytally.domain.classes import Classes
from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.settings import Settings
from skytally.training.evaluation import summary
from skytally.training.evaluation.comparing import evaluate, model_classes
from skytally.training.evaluation.point_rules import PointRule, point_rule
from skytally.training.evaluation.scores import BoxComparison
from skytally.training.evaluation.truth import PlotReader
from skytally.training.tuning.checks import for_detector
from tests.rasters import PLOT

ROW = "x,y,label\n" + "".join(f"{x},50,seal\n" for x in (20, 40, 60, 80))


@pytest.fixture
def scored(tmp_path):
    def scored(truth, found, radius=None):
        (tmp_path / "truth.csv").write_text(truth)
        (tmp_path / "found.csv").write_text(found)
        files = (tmp_path / "truth.csv", (), tmp_path / "found.csv", radius)
        return summary.summarise(evaluate(PlotReader(Settings()), [PLOT], *files))

    return scored


def test_points_match_once_within_half_their_spacing_unless_a_radius_is_given(scored):
    found = "x,y,label,score\n21,50,seal,0.9\n19,50,seal,0.2\n40,59,seal,0.8\n60,65,seal,0.3\n"
    figures = scored(ROW, found)
    assert (figures["pooled"]["hits"], figures["pooled"]["best"]["precision"]) == (2, 1)
    assert figures["pooled"]["ap50"] == pytest.approx(51 / 101)
    assert "Points match within 10 px, half the usual distance" in summary.as_text(figures)
    wider = scored(ROW, found, radius=16)
    assert wider["pooled"]["hits"] == 3
    assert wider["classes"][0]["points"] == {"radius_px": 16, "radius_from": "option"}


def test_a_point_matches_a_box_that_holds_it_whichever_is_the_truth(scored):
    boxes = "xmin,ymin,xmax,ymax,label\n10,40,45,60,seal\n55,51,85,60,seal\n"
    for figures in (scored(ROW, boxes), scored(boxes, ROW)):
        assert figures["pooled"]["hits"] == 1
        assert "A point matches a box that holds it." in summary.as_text(figures)


@pytest.mark.parametrize("seed", range(5))
def test_as_many_pairs_are_made_as_can_be(seed):
    found, truth = np.random.default_rng(seed).uniform(0, 200, (2, 150, 2))
    near = np.linalg.norm(found[:, None] - truth, axis=2) <= 12
    sides = (Detections.of(np.tile(points, 2)) for points in (found, truth))
    rows, columns = BoxComparison("", "", *sides, None, 12).pairs
    assert near[rows, columns].all()
    assert len({*rows}) == len({*columns}) == near[linear_sum_assignment(~near)].sum()


def test_a_taught_models_size_comes_before_the_spacing():
    points = [Detections.of([[0, 0, 0, 0], [300, 0, 300, 0]])]
    assert point_rule(points, points, None, [30]) == PointRule(15, "model")
    assert point_rule(points, points, None, []) == PointRule(50, "default")


def test_a_seal_cow_is_scored_by_its_own_class_or_not_at_all():
    truth, standby = ("bull", "cow", "pup"), ("Tree", "Livestock")
    assert model_classes("cow", Classes((*standby, "Cow", "pup"), standby), truth) == ["Cow"]
    assert model_classes("cow", Classes((*standby, "pup"), standby), truth) == []
    assert model_classes("cow", Classes((*standby, "Sheep"), standby), ["cow"]) == []


def test_training_sends_points_to_teach(tmp_path):
    (tmp_path / "truth.csv").write_text(ROW)
    with pytest.raises(InputError, match="skytally teach"):
        for_detector(PlotReader(Settings()).plots([PLOT], tmp_path / "truth.csv"), "truth.csv")
