import io

import pytest
from matplotlib.figure import Figure
from PIL import Image

import skytally
from skytally.domain.answer import Answer, Finding
from skytally.fonts import font_for
from skytally.formats.colours import class_colours
from skytally.measures.queries.evaluation import charts_of
from tests import rasters


def drawn(answer):
    (chart,) = charts_of(answer)
    assert Image.open(io.BytesIO(chart.to_png())).width == 960
    axes = Figure().subplots()
    chart.plot(axes, chart.finding)
    return axes


@pytest.fixture
def survey():
    with skytally.open(rasters.PLOT, detections=rasters.PLOT_LABELS) as survey:
        yield survey


def test_a_histogram_holds_every_box(survey):
    axes = drawn(survey.ask("Histogram of crown diameters"))
    assert sum(bar.get_height() for bar in axes.patches) == 61
    assert axes.get_xlabel() == "Diameter (m)"


@pytest.mark.parametrize("question", ["How many trees in each quadrant?", "Summarise this image"])
def test_bars_are_the_counts_under_their_names(survey, plot, question):
    axes = drawn(survey.ask(question))
    names = [label.get_text() for label in axes.get_yticklabels()]
    counts = dict(zip(names, (bar.get_width() for bar in axes.patches), strict=True))
    assert counts["northeast"] == ((plot.x >= 200) & (plot.y < 200)).sum()
    assert sum(counts.values()) == 61


def test_ripleys_curve_is_drawn_against_chance(survey):
    answer = survey.ask("Ripley's L for the trees")
    expected = [row["L"] - row["radius"] for row in answer.findings[1].table]
    assert list(drawn(answer).lines[-1].get_ydata()) == expected


def test_a_plain_count_has_no_chart(survey):
    assert charts_of(survey.ask("How many trees are there?")) == []


def test_many_zones_with_awkward_names_and_gaps():
    rows = [{"group": f"$\\zone{n}$ " + "x" * 99, "value": n or None} for n in range(200)]
    axes = drawn(Answer("answered", "", findings=(Finding("breakdown", None, table=tuple(rows)),)))
    assert [bar.get_width() for bar in axes.patches] == list(range(199, 174, -1))
    assert "the 25 highest of 200" in axes.get_xlabel()


def test_a_long_name_is_whole():
    name = "Lower creek paddock, east of the old shearing shed"
    finding = Finding("breakdown", None, table=({"group": name, "value": 3},))
    (label,) = drawn(Answer("answered", "", findings=(finding,))).get_yticklabels()
    assert label.get_text().split() == name.split()


def test_pictures_have_squares_accents_and_other_alphabets():
    font = font_for(letters := "\u00b2\u00ea\u0141\u0416\u03a9", 20)
    shapes = {bytes(font.getmask(letter)) for letter in (*letters, "\U0010fffd")}
    assert len(shapes) == len(letters) + 1


def test_no_two_classes_share_a_colour():
    colours = class_colours(["Tree", "Bird", "Livestock", *(f"kind {n}" for n in range(40))])
    assert len(set(colours.values())) == 43
