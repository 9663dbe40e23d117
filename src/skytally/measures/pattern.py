"""Whether boxes are clustered, random or regular."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.answer import Finding
from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.plan import Query
from skytally.geometry.proximity import nearest
from skytally.measures.base.charts import BLUE, GREY, Chart, column, columns_of, titled
from skytally.measures.base.findings import Z_95, ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import figure, listed, sentence

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FEWEST = 5
_CURVE = ("radius", "L", "low", "high")
Pattern = Literal["clustered", "random", "regular"]
RIPLEY_POINTS = 3_000
_SIMULATED_POINTS = 200_000
_SIMULATIONS = 99
_SEED = 1954


def _verdict(inventory: Inventory, query: Query) -> list[Finding]:
    found, points, window = _point_pattern(inventory, query, inventory.ruler.length_unit)
    if len(found) < _FEWEST:
        return [Finding("pattern", None, ids=ids_of(found)), Finding("count", len(found))]
    test = clark_evans(points, window)
    return [
        Finding("pattern", test.pattern, ids=ids_of(found)),
        Finding("Clark-Evans R", test.ratio),
        Finding("uncorrected R", test.uncorrected),
        Finding("edge correction", test.correction),
        Finding("z", test.z),
        Finding("p", test.p_value),
        Finding("count", len(found)),
    ]


def _ratio(inventory: Inventory, query: Query) -> list[Finding]:
    """The same test, with its ratio as the headline."""
    verdict, ratio, *rest = findings = _verdict(inventory, query)
    if verdict.value is None:
        return findings
    return [replace(ratio, ids=verdict.ids), replace(verdict, ids=()), *rest]


def _clark_evans_sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return _too_few(outcome)
    p = float(outcome.named("p").value or 0)
    chance = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
    return (
        f"{outcome.say('pattern').capitalize()}: Clark-Evans R is {outcome.say('Clark-Evans R')} "
        f"for {outcome.counted()} ({chance}, edge-corrected). "
        "R is 1 for random points, lower when they cluster and higher when evenly spaced."
    )


def _ripley(inventory: Inventory, query: Query) -> list[Finding]:
    unit = query.unit or inventory.ruler.length_unit
    found, points, window = _point_pattern(inventory, query, unit)
    if len(found) < _FEWEST:
        return [Finding("pattern", None, ids=ids_of(found)), Finding("count", len(found))]
    if len(found) > RIPLEY_POINTS:
        inventory.caveats.append(f"L is from a seeded sample of {RIPLEY_POINTS:,}.")
    curve = ripley(points, window)
    rows = np.column_stack([curve.radii, curve.observed, curve.low, curve.high]).tolist()
    table = tuple(dict(zip(_CURVE, row, strict=True)) for row in rows)
    return [
        Finding("pattern", curve.pattern, ids=ids_of(found)),
        Finding("Ripley's L", None, unit, table=table),
        Finding("count", len(found)),
    ]


def _ripley_sentence(outcome: Outcome) -> str:
    if outcome.head.value is None:
        return _too_few(outcome)
    curve = outcome.findings[1]
    parts = []
    for word, end, sign in (("above", "high", 1), ("below", "low", -1)):
        radii = [
            figure(row["radius"], curve.unit)
            for row in curve.table
            if sign * (float(row["L"] or 0) - float(row[end] or 0)) > 0
        ]
        if radii:
            parts.append(f"{word} it at {' to '.join(dict.fromkeys([radii[0], radii[-1]]))}")
    return (
        f"{outcome.say('pattern').capitalize()}: against a 95% envelope for random points, "
        f"Ripley's L for {outcome.counted()} is {listed(parts) or 'inside it'}, "
        f"of radii up to {figure(curve.table[-1]['radius'], curve.unit)}."
    )


def _chart(finding: Finding) -> Chart | None:
    return Chart(finding.name, finding, _plot) if columns_of(finding) == _CURVE else None


def _plot(axes: Axes, finding: Finding) -> None:
    radii = column(finding, "radius")
    low, high, observed = (
        [value - radius for value, radius in zip(column(finding, key), radii, strict=True)]
        for key in ("low", "high", "L")
    )
    axes.fill_between(radii, low, high, color=GREY, alpha=0.2, lw=0, label="Random (95% envelope)")
    axes.axhline(0, color=GREY, linewidth=0.8)
    axes.plot(radii, observed, color=BLUE, linewidth=2, label="Observed")
    axes.set_xlabel(titled("Distance r", finding.unit))
    axes.set_ylabel(titled("L(r) - r", finding.unit) + "; higher is more clustered")
    axes.legend(frameon=False)


def _point_pattern(
    inventory: Inventory, query: Query, unit: str
) -> tuple[Detections, Floats, Geometry]:
    found, ruler = inventory.select(query.subject), inventory.ruler
    window = ruler.shape(inventory.ground(query.subject), unit)
    return found, ruler.points(found.centres, unit), window


def _too_few(outcome: Outcome) -> str:
    return f"{sentence(outcome.counted())} A pattern test needs at least {_FEWEST}."


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    if inventory.detected(query.subject):
        yield "Suppressing overlaps makes detections look evenly spaced at short range."


PATTERN = Measure(
    name="pattern",
    meaning="clustered, random or regular, by the Clark-Evans test",
    topic="spacing",
    compute=_verdict,
    phrase=lambda words, query: f"the spatial pattern of {words.things(query.subject)}",
    sentence=_clark_evans_sentence,
    caveats=_caveats,
    gives="word",
)

CLARK_EVANS = replace(
    PATTERN,
    name="clark_evans",
    meaning="the ratio of that test",
    compute=_ratio,
    phrase=lambda words, query: f"the Clark-Evans ratio of {words.things(query.subject)}",
    gives="number",
)

RIPLEY = Measure(
    name="ripley",
    meaning="Ripley's L at 20 radii, against an envelope for random points",
    topic="spacing",
    compute=_ripley,
    phrase=lambda words, query: f"Ripley's L for {words.things(query.subject)}",
    sentence=_ripley_sentence,
    caveats=_caveats,
    chart=_chart,
    gives="table",
    units="length",
)


class ClarkEvans(NamedTuple):
    ratio: float
    """The mean nearest-neighbour distance over that of random points in the same window."""
    uncorrected: float
    z: float
    correction: Literal["Donnelly", "simulation"]

    @property
    def p_value(self) -> float:
        return math.erfc(abs(self.z) / math.sqrt(2))

    @property
    def pattern(self) -> Pattern:
        if abs(self.z) <= Z_95:
            return "random"
        return "regular" if self.z > 0 else "clustered"


def clark_evans(points: Floats, window: Geometry) -> ClarkEvans:
    n, area, perimeter = len(points), window.area, window.length
    observed = _mean_spacing(points)
    unbounded = 0.5 * math.sqrt(area / n)
    # Donnelly's formula is fitted to rectangles; with very many points the edge hardly matters.
    if area > 0.99 * window.minimum_rotated_rectangle.area or n * 20 > _SIMULATED_POINTS:
        expected = unbounded + (0.0514 + 0.0412 / math.sqrt(n)) * perimeter / n
        error = math.sqrt(0.0703 * area / n**2 + 0.037 * perimeter * math.sqrt(area / n**5))
        z = (observed - expected) / error
        return ClarkEvans(observed / expected, observed / unbounded, z, "Donnelly")
    runs = min(2 * _SIMULATIONS + 1, _SIMULATED_POINTS // n)
    means = np.array([_mean_spacing(run) for run in _scatter(window, runs, n)])
    z = float((observed - means.mean()) / means.std(ddof=1))
    return ClarkEvans(observed / float(means.mean()), observed / unbounded, z, "simulation")


class Ripley(NamedTuple):
    radii: Floats
    observed: Floats
    """L(r), which is r for random points."""
    low: Floats
    high: Floats
    """A global 95% envelope: random points leave it at any radius one time in twenty."""

    @property
    def pattern(self) -> Pattern:
        above, below = (self.observed - self.high).max(), (self.low - self.observed).max()
        if max(above, below) <= 0:
            return "random"
        return "clustered" if above > below else "regular"


def ripley(points: Floats, window: Geometry) -> Ripley:
    """Edge-corrected by simulation in the window itself, so that any shape will do."""
    from scipy.spatial import KDTree

    if len(points) > RIPLEY_POINTS:  # random thinning leaves L unchanged
        points = np.random.default_rng(_SEED).choice(points, RIPLEY_POINTS, replace=False)
    radii = np.linspace(0, math.sqrt(window.area) / 4, 21)[1:]

    def close_pairs(run: Floats) -> Floats:
        tree = KDTree(run)
        return np.asarray(tree.count_neighbors(tree, radii) - len(run), dtype=float)

    runs = np.array([close_pairs(run) for run in _scatter(window, _SIMULATIONS, len(points))])
    expected = np.maximum(runs.mean(axis=0), 1 / _SIMULATIONS)
    strays = np.abs(radii * np.sqrt(runs / expected) - radii).max(axis=1)
    margin = np.sort(strays)[-(_SIMULATIONS + 1) // 20]
    observed = radii * np.sqrt(close_pairs(points) / expected)
    return Ripley(radii, observed, radii - margin, radii + margin)


def _mean_spacing(points: Floats) -> float:
    ids = np.arange(len(points))
    return float(nearest(points, ids, points, ids)[0].mean())


def _scatter(window: Geometry, runs: int, n: int) -> Floats:
    """Uniform points, drawn from triangles so that a thin window costs no more than a square."""
    random = np.random.default_rng(_SEED)
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(window))
    areas = shapely.area(triangles)
    corners = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
    chosen = corners[random.choice(len(areas), (runs, n), p=areas / areas.sum())]
    points: Floats = (random.dirichlet(np.ones(3), (runs, n))[..., None] * chosen).sum(axis=2)
    return points
