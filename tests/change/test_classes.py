"""The two dates' boxes may have different classes."""

import pandas as pd
import pytest

import skytally
from skytally.checking.verdicts import ChangeReview
from skytally.errors import InputError
from skytally.project.outdated import changes_since
from tests.project.two_visits import BOXES, GONE, NEW, two_visits

BEFORE, NOW = len(BOXES) - len(NEW), len(BOXES) - len(GONE)


def tree(_):
    return "Tree"


def pine(_):
    return "Pine"


def mixed(row):
    return "Oak" if row % 2 else "Pine"


def misnamed(row):
    return mixed(row + (row % 7 == 0))


def pines_alone(row):
    return None if row % 2 else "Pine"


def herd(**counts):
    labels = [label for label, count in counts.items() for _ in range(count)]
    return dict(enumerate(labels)).get


def boxes(label_of, absent):
    frame = pd.DataFrame(BOXES, columns=["xmin", "ymin", "xmax", "ymax"])
    return frame.assign(label=[label_of(row) for row in frame.index]).drop(list(absent)).dropna()


@pytest.fixture
def opened(tmp_path):
    files = two_visits(tmp_path)
    return lambda before, now: skytally.open(
        files.image, boxes(now, GONE), before=files.before, before_detections=boxes(before, NEW)
    )


@pytest.mark.parametrize(
    ("before", "now"),
    [(mixed, pine), (pine, mixed), (mixed, tree), (tree, mixed), (mixed, misnamed)],
)
def test_each_tree_counts_once_whatever_each_date_calls_it(opened, before, now, tmp_path):
    with opened(before, now) as survey:
        expected = {
            "How many trees are gone?": len(GONE),
            "How many trees are new?": len(NEW),
            "How many trees were there before?": BEFORE,
            "What percent of the trees were lost?": pytest.approx(100 * len(GONE) / BEFORE),
            "How many trees are there?": NOW,
        }
        assert {question: survey.ask(question).value for question in expected} == expected
        answer = survey.ask("What changed?")
        assert changes_since(survey._chat, answer, {}) == []
        survey.export(answer, tmp_path / "a.csv")
        assert (pd.read_csv(tmp_path / "a.csv").status == "gone").sum() == len(GONE)
        listed = ChangeReview(survey._chat).changes
        assert sum(one.status == "gone" for one in listed) == len(GONE)


def test_a_class_that_the_later_boxes_lack_is_followed_and_named(opened):
    with opened(mixed, pines_alone) as survey:
        answer = survey.ask("How many trees are gone?")
        assert answer.value == len(GONE)
        assert any("have no oaks" in note for note in answer.caveats)
        assert survey.ask("How many oaks are gone?").value == 1


@pytest.mark.parametrize(("now", "title"), [(pines_alone, "Oaks"), (tree, "Trees")])
def test_the_report_has_the_classes_of_both_dates(opened, now, title, tmp_path):
    with opened(mixed, now) as survey:
        survey.save_report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert f">{title}" in page
    assert "do not tell" not in page


def test_a_tree_keeps_its_earlier_class(opened):
    with opened(mixed, misnamed) as survey:
        answer = survey.ask("How many oaks were there before?")
        assert answer.value == (boxes(mixed, NEW).label == "Oak").sum()
        assert any("its earlier class" in note for note in answer.caveats)


@pytest.mark.parametrize(("before", "now", "image"), [(mixed, tree, 2026), (tree, mixed, 2025)])
def test_a_kind_that_one_date_does_not_tell_is_declined(opened, before, now, image):
    with opened(before, now) as survey:
        answer = survey.ask("How many oaks are gone?")
        assert answer.value is None
        assert f"{image}.tif do not tell oaks from other trees" in answer.text


@pytest.mark.parametrize(
    ("before", "now", "things", "fall"),
    [
        (herd(Cow=5, Sheep=16), herd(Sheep=12), "sheep", 4),
        (herd(Cow=5, Sheep=16), herd(Sheep=12), "livestock", 9),
        (herd(Cow=5, Sheep=16), herd(Sheep=12), "cows", 5),
        (herd(Sheep=16), herd(Cow=2, Sheep=12), "sheep", 4),
        (herd(Sheep=16), herd(Cow=2, Sheep=12), "livestock", 2),
        (herd(Cow=5, Sheep=16), herd(Livestock=12), "livestock", 9),
        (herd(Cow=5, Sheep=16), herd(Cattle=3, Sheep=12), "cows", 2),
        (herd(Sheep=16), herd(Sheep=12), "sheep", 4),
    ],
)
def test_animals_are_those_of_each_date(opened, before, now, things, fall):
    with opened(before, now) as survey:
        assert survey.ask(f"How many {things} are gone?").value == fall
        assert survey.ask("How many livestock are there?").value == len(boxes(now, GONE))


def test_an_earlier_data_frame_needs_its_image(tmp_path):
    with pytest.raises(InputError, match="Give --before too"):
        skytally.open(two_visits(tmp_path).image, before_detections=boxes(tree, NEW))
