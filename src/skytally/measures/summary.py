"""A place at a glance: the main figures of each class, or the counts in each 1,000 px square."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Indices, Mask
from skytally.domain.classes import ALIVE, DEAD, UNSURE, object_class, plural
from skytally.domain.detections import Detections
from skytally.domain.plan import SCORE_BANDS, Query, Selection
from skytally.domain.scene import Scene
from skytally.geometry.ruler import UnanswerableError, meets
from skytally.measures.base.charts import Chart, bars, columns_of
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.wording import ROWS_IN_TEXT, bulleted, figure, listed
from skytally.measures.count import COUNT
from skytally.measures.cover import COVER
from skytally.measures.density import DENSITY
from skytally.measures.share import SHARE
from skytally.measures.sizes import STATISTIC

_CHARTED: dict[tuple[str, ...], str] = {
    ("quadrant", "count"): "quadrant",
    ("band", "count"): "score band",
}
TILE_PIXELS = 1_000


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    """An empty headline, then findings named "<class> <figure>"."""
    findings = [Finding("summary", None, ids=ids_of(inventory.select(query.subject)))]
    for label in inventory.labels(query.subject):
        figures = _figures(inventory, query.subject.settled().but(labels=(label,)))
        findings += [replace(figure, name=f"{label} {figure.name}") for figure in figures]
    return findings


def _figures(inventory: Inventory, subject: Selection) -> list[Finding]:
    query, found = Query(subject=subject), inventory.select(subject)
    kind = object_class(subject.labels[0])
    figures = COUNT.compute(inventory, query)
    if not len(found):
        return figures
    if inventory.ruler.scene.ground:
        figures.append(replace(DENSITY.compute(inventory, query)[0], ids=()))
    if kind.has_crown:
        try:
            figures += [replace(m.compute(inventory, query)[0], ids=()) for m in (COVER, STATISTIC)]
        except UnanswerableError as error:
            inventory.caveats.append(str(error))
    if kind.has_health and not subject.health:
        if found.assessed:
            dead = SHARE.compute(inventory, query.but(part=Selection(health=DEAD)))[0]
            figures.append(replace(dead, name="dead share"))
        else:
            inventory.caveats.append(
                f"The {kind.plural}' health was not assessed, so it is unknown."
            )
    if found.knows("score").any():
        bands: tuple[dict[str, Value], ...] = tuple(
            {"band": band, "count": int(meets(found.scores, bounds).sum())}
            for band, bounds in SCORE_BANDS
        )
        figures.append(Finding("score bands", None, table=bands))
    counts = {side: int(on.sum()) for side, on in inventory.regions.quadrants(found.boxes).items()}
    busiest = " and ".join(side for side, n in counts.items() if n == max(counts.values()))
    table = tuple({"quadrant": side, "count": n} for side, n in counts.items())
    return [*figures, Finding("most in", busiest, table=table)]


def _sentence(outcome: Outcome) -> str:
    labels = [f.name.removesuffix(" count") for f in outcome.findings if f.name.endswith(" count")]
    where = outcome.describer.regions(outcome.query.subject) or " of the image"
    return f"Summary{where}:{bulleted([_class_summary(outcome, name) for name in labels], 0)}"


def _class_summary(outcome: Outcome, label: str) -> str:
    count = outcome.named(f"{label} count").value
    subject = outcome.query.subject.settled().but(labels=(label,), regions=())
    things = outcome.describer.things(subject, int(count or 0))
    parts = [f"{figure(count)} {things}" if count else f"no {plural(label)}"]
    for name, phrase in (
        ("density", "{}"),
        ("cover", "{} cover"),
        ("mean diameter", "mean crown diameter {}"),
        ("dead share", "{} dead"),
        ("most in", "most in the {}"),
    ):
        if outcome.named(f"{label} {name}").value is not None:
            parts.append(phrase.format(outcome.say(f"{label} {name}")))
    bands = [
        f"{figure(r['count'])} {r['band']}" for r in outcome.named(f"{label} score bands").table
    ]
    return "; ".join([*parts, *([f"scores {listed(bands)}"] if bands else [])])


def _chart(finding: Finding) -> Chart | None:
    by = _CHARTED.get(columns_of(finding))
    label = finding.name.removesuffix(" most in").removesuffix(" score bands")
    return Chart(f"{label} count by {by}", finding, bars) if by else None


SUMMARY = Measure(
    name="summary",
    meaning="the main figures of each class",
    compute=_compute,
    phrase=lambda words, query: f"a summary of {words.the(query.subject)}",
    sentence=_sentence,
    chart=_chart,
    gives="table",
    needs_class=False,
    needs_health=True,
    gives_sizes=True,
    tallies=True,
    overview=True,
)


def _grid(scene: Scene) -> tuple[int, int]:
    return -(-scene.width // TILE_PIXELS), -(-scene.height // TILE_PIXELS)


def tile_of(scene: Scene, found: Detections) -> Indices:
    """The row of the table that each box is counted in."""
    across, down = _grid(scene)
    x, y = (found.centres // TILE_PIXELS).clip(0, [across - 1, down - 1]).astype(np.int64).T
    rows: Indices = y * across + x
    return rows


def tile_table(scene: Scene, found: Detections, labels: Iterable[str]) -> list[dict[str, Value]]:
    """A box belongs to the tile that holds its centre, so the tiles add up to the total."""
    across, down = _grid(scene)
    tile = tile_of(scene, found)
    corner = np.column_stack([tile % across, tile // across]) * TILE_PIXELS
    beyond = (found.boxes[:, :2] < corner) | (found.boxes[:, 2:] > corner + TILE_PIXELS)
    kinds: dict[str, Mask] = {
        "count": np.ones(len(found), dtype=bool),
        **{label: found.labels == label for label in labels},
        "crossing": np.asarray(beyond.any(axis=1)),
    }
    if found.assessed:
        states = (ALIVE, DEAD, UNSURE) if UNSURE in found.health else (ALIVE, DEAD)
        kinds |= {health: found.health == health for health in states}
    if found.knows("score").any():
        kinds |= {f"{band} score": meets(found.scores, bounds) for band, bounds in SCORE_BANDS}
    counts = {key: np.bincount(tile[rows], minlength=across * down) for key, rows in kinds.items()}
    table: list[dict[str, Value]] = []
    for index in range(across * down):
        x, y = index % across * TILE_PIXELS, index // across * TILE_PIXELS
        right, bottom = min(x + TILE_PIXELS, scene.width), min(y + TILE_PIXELS, scene.height)
        window = {"xmin": x, "ymin": y, "xmax": right, "ymax": bottom}
        table.append({**window, **{key: int(column[index]) for key, column in counts.items()}})
    return table


def _tile_counts(inventory: Inventory, query: Query) -> list[Finding]:
    found = inventory.select(query.subject)
    table = tile_table(inventory.ruler.scene, found, inventory.labels(query.subject))
    settings = tuple(
        {"class": label, "setting": name, "value": value}
        for label in inventory.labels(query.subject)
        if (provenance := inventory.layers[label].provenance)["source"] == "detector"
        for name, value in cast(Mapping[str, Value], provenance["settings"]).items()
    )
    return [
        Finding("tiles", None, ids=ids_of(found), table=tuple(table)),
        Finding("settings", None, table=settings),
    ]


def _tiles_sentence(outcome: Outcome) -> str:
    rows = [
        f"({row['xmin']}, {row['ymin']}) to ({row['xmax']}, {row['ymax']}): "
        + ", ".join(f"{key} {figure(value)}" for key, value in list(row.items())[4:])
        for row in outcome.head.table[:ROWS_IN_TEXT]
    ]
    total, count = len(outcome.head.table), len(outcome.head.ids)
    things = outcome.describer.things(outcome.query.subject, count)
    return f"{count:,} {things}, by tile:{bulleted(rows, total)}"


TILES = Measure(
    name="tiles",
    meaning="counts for each 1,000 px square",
    compute=_tile_counts,
    phrase=lambda words, query: f"a summary of {words.the(query.subject)} on each tile",
    sentence=_tiles_sentence,
    gives="table",
    needs_class=False,
    needs_health=True,
)
