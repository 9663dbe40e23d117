"""Figures set against each other, breakdowns and tables, and the checks that guard them."""

import numpy as np
import pytest

from skytally.domain.plan import (
    Bounds,
    Compared,
    Condition,
    InGroup,
    InZone,
    NearEdge,
    NearPoint,
    NearZone,
    Part,
    Query,
    Ranked,
    Relation,
    Selection,
)
from skytally.geometry.ruler import Ruler
from skytally.measures.base.wording import Describer
from skytally.measures.queries.evaluation import charts_of, understood
from skytally.questions.checks import IncoherentQueryError
from tests.measures.typed import (
    CORNER,
    DEAD,
    DIAMETER,
    TREE,
    WEST,
    against,
    at,
    computed,
    metres,
    stock,
    trees,
    where,
)
from tests.questions.talk import scene

LIVE, SNAGS, HERD = (
    Query(subject=one) for one in (trees(health="alive"), trees(health="dead"), stock())
)
DENSITY, GROUND = (
    Query(measure="density", subject=trees()),
    Query(measure="ground_area", unit="acre"),
)


@pytest.mark.parametrize(
    ("query", "value", "text"),
    [
        (HERD.but(against=against("shortfall", 34)), 4, "4 missing: 30 livestock of the 34 that"),
        (HERD.but(against=against("shortfall", 30)), 0, "None missing: 30 livestock"),
        (HERD.but(against=against("shortfall", 27)), -3, "3 more than the 27 that you stated"),
        (HERD.but(against=against("excess", 34)), -4, "4 fewer than the 34"),
        (HERD.but(against=against("gap", 27.5)), 2.5, "2.5 more than the 27.5"),
        (
            LIVE.but(against=against("percent", 128)),
            62.5,
            "62.5% of what you stated: 80 live trees of 128",
        ),
        (LIVE.but(against=against("percent short", 128)), 37.5, "37.5% fewer than the 128"),
        (LIVE.but(against=against("percent over", 64)), 25.0, "25% more than the 64"),
        (
            LIVE.but(against=against("percent", 50, "acre")),
            64.749703,
            "50 per acre times 2.47 acres",
        ),
        (
            SNAGS.but(against=against("ratio", LIVE), per=100),
            25.0,
            "25 dead trees per 100 live trees",
        ),
        (SNAGS.but(against=against("excess", LIVE)), -60, "60 fewer: 20 dead trees against 80"),
        (
            GROUND.but(against=against("ratio", HERD)),
            0.08236846,
            "0.0824 acres per head of livestock",
        ),
        (HERD.but(against=against("ratio", GROUND), per=10), 121.405693, "121 per 10 acres"),
        (DENSITY.but(unit="m2", per=100), 1.0, "1 trees per 100 m²"),
        (DENSITY.but(against=against("shortfall", 150)), 50.0, "50 per hectare less than"),
        (DENSITY.but(against=against("ratio", DENSITY.but(unit="acre", per=3))), 1.0, "1 to 1"),
        (GROUND.but(against=against("percent", GROUND.but(unit="m2"))), 100.0, "100%"),
        (HERD.but(against=against("percent", 0)), None, "dividing by zero"),
        (
            HERD.but(against=against("ratio", Query(subject=trees(size=Bounds(above=99))))),
            None,
            "dividing by zero",
        ),
        (HERD.but(test=Bounds(at_least=34)), False, "No, 30 is not at least 34."),
        (GROUND.but(test=Bounds(above=2.47)), True, "Yes, 2.471053815 acres is above 2.47 acres"),
        (
            LIVE.but(against=against("percent", 128), test=Bounds(above=60)),
            True,
            "62.5% is above 60%",
        ),
        (Query(subject=trees(), by="health", compare="ratio", per=100), 400.0, "400 to 100"),
    ],
)
def test_a_figure_against_another(query, value, text):
    answer = computed(query)
    assert (answer.value, type(answer.value)) == (pytest.approx(value), type(value))
    assert text in answer.text


def rows(answer):
    return {row["group"]: row["value"] for row in answer.findings[-1].table}


def test_each_group_narrows_both_figures():
    zones = {"West": (WEST, 0.4), "Corner": (CORNER, 0.2)}
    per_head = GROUND.but(unit="ha", against=against("ratio", HERD), by="zone")
    expected = {name: area / (inside & ~TREE).sum() for name, (inside, area) in zones.items()}
    by_zone = rows(computed(per_head))
    assert by_zone.pop("In no zone") > 0
    assert by_zone == pytest.approx(expected)
    assert computed(per_head.but(compare="fewest")).value == min(expected, key=expected.get)
    survival = computed(LIVE.but(against=against("percent", 100, "ha"), by="zone"))
    expected = {name: (on & TREE & ~DEAD).sum() / area for name, (on, area) in zones.items()}
    by_zone = rows(survival)
    assert by_zone.pop("In no zone") > 0
    assert by_zone == pytest.approx(expected)


def test_which_groups_pass_and_how_many():
    west, corner = (TREE & WEST).sum(), (TREE & CORNER).sum()
    query = Query(subject=trees(), by="zone", compare="which")
    assert computed(query).value == "West and Corner"
    passing = computed(query.but(test=Bounds(above=corner)))
    assert (passing.value, len(passing.highlight.ids)) == ("West", west)
    assert computed(query.but(test=Bounds(above=west))).value is None
    assert computed(query.but(compare="how many", test=Bounds(at_least=corner))).value == 2
    assert computed(query.but(compare="how many", test=Bounds(above=west))).value == 0
    halves = [where(Part(side=side, zone="West")) for side in ("north", "south")]
    assert (
        computed(Query(subject=trees(), among=halves, compare="which")).value == "north and south"
    )


def test_size_classes_divide_the_subject_as_it_is():
    crowded = trees(relations=[Relation(distance=metres(2))])
    for subject in (trees(), trees(size=Bounds(above=4.5)), trees(pick=Ranked(count=60)), crowded):
        sizes = DIAMETER[list(computed(Query(subject=subject)).highlight.ids)]
        lows, counts = np.unique(sizes // 2 * 2, return_counts=True)
        expected = {f"{low:g} to {low + 2:g} m": n for low, n in zip(lows, counts, strict=True)}
        assert rows(computed(Query(subject=subject, by="size_class", step=metres(2)))) == expected
    assert computed(Query(subject=trees(), by="size_class", step=metres(1e-9))).status == "declined"


def test_several_measures_by_the_same_groups_are_one_table():
    queries = [one.but(by="zone") for one in (LIVE, DENSITY, Query(measure="cover"))]
    answer = computed(*queries)
    (finding,) = answer.findings
    assert answer.value is None
    names = ["number of live trees", "density of trees (per hectare)", "cover of trees (%)"]
    assert list(finding.table[0]) == ["group", *names]
    for name, query in zip(names, queries, strict=True):
        assert {row["group"]: row[name] for row in finding.table} == rows(computed(query))
    assert [line.split(":")[0] for line in answer.text.splitlines()] == [
        "By zone",
        "- West",
        "- Corner",
        "- In no zone",
    ]
    assert len(charts_of(answer)) == 3
    small = Query(subject=trees(size=Bounds(below=3)), by="size_class")
    (classes,) = computed(small, LIVE.but(by="size_class")).findings
    totals = np.sum([list(row.values())[1:] for row in classes.table], axis=0)
    assert totals.tolist() == [(TREE & (DIAMETER < 3)).sum(), 80]


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        (HERD.but(per=100), "per is for"),
        (HERD.but(step=metres(2)), "step is"),
        (HERD.but(members=Bounds(above=2)), "takes no members"),
        (Query(measure="statistic", percentile=90), "go together"),
        (Query(measure="statistic", statistic="percentile"), "go together"),
        (Query(subject=trees(pick=Compared(side="above", percentile=5))), "go together"),
        (Query(subject=trees(pick=Ranked(count=3, percent=5))), "not both"),
        (Query(subject=stock(of=trees())), "classes that its of has"),
        (
            Query(
                subject=trees(
                    attributes=[Condition(attribute="radius", wanted=Bounds(above=1, unit="ha"))]
                )
            ),
            "cannot be in ha",
        ),
        (Query(subject=trees(at(NearPoint(at=(120, 30))))), "latitude"),
        (DENSITY.but(against=against("percent", 200, "ha")), "stated rate"),
        (DENSITY.but(against=against("excess", HERD)), "per area against one that is number"),
        (Query(measure="pattern", subject=trees(), against=against("gap", 1)), "one number"),
        (HERD.but(against=against("ratio", LIVE.but(by="zone"))), "whole query"),
        (HERD.but(against=against("ratio", LIVE.but(limit=3))), "takes no limit"),
        (HERD.but(against=against("ratio", Query(measure="volume"))), "the measures are"),
        (HERD.but(against=against("ratio", LIVE), by="class"), "same classes"),
        (SNAGS.but(against=against("ratio", LIVE), by="health"), "would replace"),
        (SNAGS.but(against=against("ratio", LIVE), among=[Selection(health="dead")]), "replaced"),
        (GROUND.but(by="size_class"), "only by place"),
        (
            GROUND.but(against=against("percent", 3), test=Bounds(above=1, unit="acre")),
            "result's unit",
        ),
    ],
)
def test_a_field_that_would_be_passed_over_is_refused(query, rule):
    with pytest.raises(IncoherentQueryError, match=rule):
        computed(query)


def test_no_two_queries_read_the_same():
    near = {"distance": metres(5)}
    places = [
        InZone(),
        InZone(name="West"),
        Part(side="north"),
        Part(side="north", zone="West"),
        Part(side="centre", zone="West"),
        NearZone(**near),
        NearZone(boundary=True, **near),
        NearZone(name="West", **near),
        NearZone(name="West", boundary=True, **near),
        NearEdge(**near),
        *(NearPoint(at=(1, 2), space=space, **near) for space in ("latlon", "map", "pixel")),
    ]
    above = Compared(side="above")
    picks = [
        Ranked(),
        Ranked(count=5),
        Ranked(percent=5),
        Ranked(percent=1),
        Ranked(end="min"),
        Ranked(attribute="area"),
        above,
        above.but(side="below"),
        above.but(factor=2),
        above.but(of=stock()),
        above.but(attribute="score"),
        above.but(statistic="median"),
        above.but(statistic="percentile", percentile=9),
        InGroup(),
        InGroup(largest=True),
        InGroup(**near),
        InGroup(members=Bounds(above=3)),
    ]
    subjects = [trees(), *(trees(at(one)) for one in places), *(trees(pick=one) for one in picks)]
    subjects += [trees(health="dead", pick=Ranked()), trees(health="dead", of=trees(pick=Ranked()))]
    operations = ("excess", "shortfall", "gap", "ratio", "percent", "percent short", "percent over")
    changes = [
        {},
        {"by": "size_class"},
        {"by": "size_class", "step": metres(2)},
        *(
            {"against": against(one, *other)}
            for one in operations
            for other in ([5], [5, "ha"], [HERD])
        ),
        {"against": against("ratio", HERD), "per": 100},
        *(
            {"by": "health", "compare": one}
            for one in (None, "ratio", "excess", "which", "how many")
        ),
        {"by": "health", "compare": "ratio", "per": 100},
        {"by": "health", "compare": "which", "test": Bounds(above=3)},
        {"measure": "density"},
        {"measure": "density", "per": 100},
        {"measure": "open_ground"},
        *({"measure": one, "part": where("West")} for one in ("share", "canopy_share")),
        *(
            {"measure": one, **more}
            for one in ("groups", "group_size")
            for more in ({}, {"statistic": "max"}, {"members": Bounds(above=3)})
        ),
        *({"measure": "nearest", "statistic": "percentile", "percentile": one} for one in (1, 90)),
    ]
    queries = [Query(subject=subject, **change) for subject in subjects for change in changes]
    words = Describer(Ruler(scene()))
    assert len({understood(words, query) for query in queries}) == len(queries)
