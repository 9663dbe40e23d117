"""Sample plots, against figures that are worked out here from the boxes' centres."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from scipy import stats

from skytally.domain.classes import Classes
from skytally.domain.plan import InZone, Part, Query, Selection
from skytally.domain.scene import Plot, Zone
from skytally.measures.plots.estimates import mean_density, ratio
from skytally.settings import Settings
from skytally.turn.orchestrator import Orchestrator
from tests.measures.typed import BOXES, DEAD, TREE, X, Y, against, at, computed, ids, stock, trees
from tests.questions.talk import Source, scene

CENTRES = [(150, 150), (200, 500), (180, 820), (620, 200), (800, 520), (650, 800)]
FIELD = np.array([9, 8, 7, 6, 11, 10])
INSIDE = np.array([np.hypot(X - x, Y - y) < 140 for x, y in CENTRES])
COUNTS, HECTARES = (INSIDE & TREE).sum(axis=1), np.pi * 14**2 / 1e4
STANDS = [
    Zone("West", shapely.box(0, 0, 400, 1000)),
    Zone("Corner", shapely.box(400, 0, 1000, 360)),
    Zone("Strip", shapely.box(960, 400, 1000, 1000)),
]


def plot(name, x, y, count=None, radius=140):
    return Zone(name, shapely.Point(x, y).buffer(radius, 500), Plot(count, True, "Stems"))


PLOTS = [plot(f"P{n}", *centre, FIELD[n]) for n, centre in enumerate(CENTRES)]


def ask(measure, subject=None, zones=PLOTS, **fields):
    return computed(Query(measure=measure, subject=subject or trees(), **fields), zones=zones)


def named(answer, name):
    return next(finding for finding in answer.findings if finding.name == name)


def test_the_mean_is_the_textbooks():
    answer, rates = ask("plot_mean"), COUNTS / HECTARES
    interval = stats.t.interval(0.95, 5, rates.mean(), stats.sem(rates))
    assert (answer.value, answer.unit) == (pytest.approx(rates.mean(), 1e-5), "per ha")
    assert answer.findings[0].interval == pytest.approx(interval, 1e-5)
    assert named(answer, "standard error").value == pytest.approx(stats.sem(rates), 1e-5)
    rows = named(answer, "plots").table
    assert [(row["count"], row["field count"]) for row in rows] == [
        *zip(COUNTS, FIELD, strict=True)
    ]
    assert set(answer.highlight.ids) == ids(INSIDE.any(axis=0) & TREE)


def test_the_mean_takes_conditions_units_and_places():
    dead = ask("plot_mean", trees(health="dead"), unit="acre")
    assert dead.value == pytest.approx((INSIDE & DEAD).sum() / 6 / HECTARES * 0.4046856, 1e-5)
    assert "field count" not in dead.text
    stands = ask("plot_mean", zones=STANDS + PLOTS, by="zone")
    rows = {row["group"]: row for row in stands.findings[0].table}
    assert rows["West"]["value"] == pytest.approx(COUNTS[:3].mean() / HECTARES, 1e-5)
    assert (rows["Corner"]["low"], rows["Strip"]["value"]) == (None, None)
    assert "from 3 plots" in stands.text
    assert "One plot gives no" in ask("plot_mean", trees(at("P1"))).text
    assert ask("plot_mean", trees(at("Strip")), STANDS + PLOTS).status == "declined"


def test_a_plot_weighs_by_the_share_that_is_seen_and_not_by_its_size():
    zones = [PLOTS[0], plot("Large", 500, 500, 40, 300), plot("Half", 1000, 500, 5, 200)]
    answer = ask("plot_mean", zones=[*zones, plot("Off", 5000, 0)])
    large, half = (TREE & (np.hypot(X - x, Y - 500) < r) for x, r in ((500, 300), (1000, 200)))
    rates = [COUNTS[0] / HECTARES, large.sum() / (0.09 * np.pi), half.sum() / (0.02 * np.pi)]
    assert answer.value == pytest.approx(np.average(rates, weights=[1, 1, 0.5]), 1e-5)
    assert "in 50% of it" in answer.text
    assert "no valid ground in this image (Off)" in " ".join(answer.caveats)
    assert [row["plot"] for row in ask("plot_check", zones=zones).findings[0].table] == [
        "P0",
        "Large",
    ]


@pytest.mark.parametrize("measure", ["count", "density"])
@pytest.mark.parametrize(("by", "zones"), [("zone", PLOTS), ("plot", STANDS + PLOTS)])
def test_a_table_by_plot_carries_the_mean(measure, by, zones):
    answer, mean = ask(measure, zones=zones, by=by), ask("plot_mean")
    assert [row["group"] for row in answer.findings[0].table] == [one.name for one in PLOTS]
    assert named(answer, "plot mean") == mean.findings[0]
    assert mean.text.splitlines()[0] in answer.text


def test_plots_are_no_stands():
    zones, in_stands = [STANDS[0], *PLOTS], (TREE & (X < 400)).sum()
    assert ask("count", trees(at(InZone())), zones).value == in_stands
    table = ask("count", zones=zones, by="zone").findings[0].table
    assert [tuple(row.values()) for row in table] == [
        ("West", in_stands),
        ("In no zone", 100 - in_stands),
    ]


def test_the_check():
    answer, differences = ask("plot_check", zones=[*PLOTS, plot("Blank", 500, 500)]), COUNTS - FIELD
    assert [row["difference"] for row in answer.findings[0].table] == differences.tolist()
    assert [named(answer, name).value for name in ("bias", "RMSE", "detection ratio")] == (
        pytest.approx(
            [differences.mean(), np.sqrt(np.mean(differences**2)), 100 * COUNTS.sum() / FIELD.sum()]
        )
    )
    assert "no field count (Blank)" in " ".join(answer.caveats)


def test_the_calibrated_total():
    whole, factor = ask("calibrated_total"), FIELD.sum() / COUNTS.sum()
    assert whole.value == pytest.approx(100 * factor)
    low, high = whole.findings[0].interval
    assert low < whole.value < high
    west = ask("calibrated_total", trees(at("West")), STANDS + PLOTS)
    assert west.value == pytest.approx(
        (TREE & (X < 400)).sum() * FIELD[:3].sum() / COUNTS[:3].sum()
    )
    corner = ask("calibrated_total", trees(at("Corner")), STANDS + PLOTS)
    assert corner.value == pytest.approx((TREE & (X > 400) & (Y < 360)).sum() * factor)
    assert "all the plots were used" in corner.text
    assert "all the plots" not in west.text
    assert "from all 6 plots" in ask("calibrated_total", zones=STANDS + PLOTS, by="zone").text
    assert ask("calibrated_total", zones=PLOTS[:1]).findings[0].interval is None


@pytest.mark.parametrize(
    ("subject", "zones", "fields", "cause"),
    [
        (trees(health="dead"), PLOTS, {}, "further condition"),
        (trees(), PLOTS, {"by": "size_class"}, "further condition"),
        (stock(), PLOTS, {}, "of trees, not of livestock"),
        (trees(), [plot("A", 500, 500)], {}, "no field counts"),
        (trees(), [plot("A", 20, 20, 3, 10)], {}, "Nothing was detected in the plots"),
        (trees(), [replace(PLOTS[0], plot=Plot(why_uncounted="two could be"))], {}, "two could be"),
        (trees(), STANDS, {}, "--plots"),
    ],
)
def test_what_cannot_be_calibrated_is_declined(subject, zones, fields, cause):
    answer = ask("calibrated_total", subject, zones, **fields)
    assert answer.status == "declined"
    assert cause in answer.text


@pytest.mark.parametrize("labels", [("oak", "pine"), ("oak", "Tree"), ("QULA", "PIPA")])
def test_one_species_of_several_is_not_set_against_the_count_of_all(labels):
    source = Source(replace(BOXES, labels=np.where(TREE, np.where(DEAD, *labels), "Livestock")))
    classes = Classes((*labels, "Livestock"), from_file=True)
    survey = Orchestrator(scene(), source, PLOTS, Settings(), classes=classes)

    def answer(measure, own, **fields):
        query = Query(measure=measure, subject=Selection(labels=own), **fields)
        return list(survey.typed_turn([query], ()))[-1].answer

    for refused in (
        answer("calibrated_total", labels[:1]),
        answer("calibrated_total", labels, by="class"),
        answer("plot_check", labels[:1]),
    ):
        assert refused.status == "declined"
        assert "A field count is of all the trees" in refused.text
    assert "field count" not in answer("plot_mean", labels[:1]).text
    whole = answer("calibrated_total", labels)
    assert whole.value == pytest.approx(100 * FIELD.sum() / COUNTS.sum())


@pytest.mark.parametrize("measure", ["plot_mean", "plot_check", "calibrated_total"])
def test_the_column_of_the_field_counts_is_named(measure):
    assert 'The field counts are from the column "Stems".' in ask(measure).caveats


def test_a_calibrated_density_carries_the_interval():
    zones, west = STANDS + PLOTS, trees(at("West"))
    answer = ask("calibrated_total", west, zones)
    total = np.array([answer.value, *answer.findings[0].interval])
    assert "or {:.0f} per hectare ({:.1f} to".format(*total / 0.4) in answer.text
    acres = Query(measure="ground_area", unit="acre")
    own = against("ratio", acres.but(subject=Selection(regions=west.regions)))
    rate, expected = ask("calibrated_total", west, zones, against=own), total / 0.4 * 0.40468564
    assert [rate.value, *rate.findings[0].interval] == pytest.approx(expected)
    assert "per acre (95% interval" in rate.text
    split = ask("calibrated_total", zones=zones, by="zone", against=against("ratio", acres))
    assert list(split.findings[0].table[0].values())[1:] == pytest.approx(expected)
    assert f"West: {expected[1]:.3g} to" in split.text


def test_calibrated_totals_are_said_in_whole_trees_and_saved_unrounded():
    query = Query(measure="calibrated_total", subject=trees(), by="zone")
    answer = computed(query, zones=STANDS + PLOTS)
    west = answer.findings[0].table[0]
    assert west["value"] % 1
    assert f"West: {west['value']:.0f}\n" in answer.text
    assert f"West: {west['low']:.0f} to {west['high']:.0f} " in answer.text
    beside = computed(query, query.but(measure="count"), zones=STANDS + PLOTS)
    assert f"= {west['value']:.0f};" in beside.text


def test_a_plain_count_offers_the_calibrated_total():
    def offers(subject, zones=PLOTS):
        return "calibrated total" in " ".join(ask("count", subject, zones).caveats)

    assert offers(trees().narrowed(Selection.within(Part(side="north"))))
    assert not offers(trees(health="dead"))
    assert not offers(trees(), STANDS)


@pytest.mark.parametrize("plots", [5, 20])
@pytest.mark.parametrize("unevenness", [0.01, 0.8])
def test_intervals_hold_the_truth_95_times_in_100(plots, unevenness):
    random, ones, held = np.random.default_rng(plots), np.ones(plots), []
    for _ in range(2000):
        field = random.poisson(12 * random.gamma(unevenness**-2, unevenness**2, plots))
        found = random.binomial(field, random.beta(8, 2, plots)) + random.poisson(0.6, plots)
        mean, factor = mean_density(field, ones, ones).interval, ratio(field, found).interval
        held.append([mean[0] <= 12 <= mean[1], factor[0] <= 12 / 10.2 <= factor[1]])
    # 93 to 97%, and the chance error of so few surveys.
    assert np.mean(held, axis=0) == pytest.approx([0.95, 0.95], abs=0.028)


def test_plots_that_agree_or_are_empty_do_not_give_certainty():
    counts, areas = np.array([5.0, 8, 6]), np.full(3, 0.04)
    assert mean_density(0 * counts, areas, np.ones(3)).interval == pytest.approx((0, 30.74), 1e-3)
    low, high = ratio(counts, counts).interval
    assert low < 0.95 < 1.05 < high
