"""The survey at a glance, and tile by tile."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Mask
from skytally.domain.classes import ALIVE, DEAD, TREE
from skytally.domain.plan import SCORE_BANDS, Part, Query, Region, Selection
from skytally.geometry.regions import QUADRANTS
from skytally.geometry.ruler import meets
from skytally.measures import count
from skytally.measures.base.inventory import Inventory

TILE_PIXELS = 1_000


def survey(inventory: Inventory, query: Query) -> list[Finding]:
    """An empty headline, then findings named "<class> <figure>"."""
    findings = [Finding("summary", None, ids=count.ids_of(inventory.select(query.subject)))]
    for label in inventory.labels(query.subject):
        figures = _figures(inventory, query.subject.but(labels=(label,)))
        findings += [replace(figure, name=f"{label} {figure.name}") for figure in figures]
    return findings


def _figures(inventory: Inventory, subject: Selection) -> list[Finding]:
    query, found = Query(subject=subject), inventory.select(subject)
    figures = count.count(inventory, query)
    if not len(found):
        return figures
    if inventory.ruler.scene.ground:
        figures.append(replace(count.density(inventory, query)[0], ids=()))
    if subject.labels == (TREE,):
        figures.append(replace(count.cover(inventory, query)[0], ids=()))
        figures.append(replace(count.statistic(inventory, query)[0], ids=()))
        if (found.health != "").any() and not subject.health:
            dead = count.share(inventory, query.but(part=Selection(health=DEAD)))[0]
            figures.append(replace(dead, name="dead share"))
        elif not subject.health:
            inventory.caveats.append("The trees' health was not assessed, so it is unknown.")
    if not np.isnan(found.scores).all():
        bands: tuple[dict[str, Value], ...] = tuple(
            {"band": band, "count": int(meets(found.scores, bounds).sum())}
            for band, bounds in SCORE_BANDS
        )
        figures.append(Finding("score bands", None, table=bands))
    counts = {
        side: int(inventory.atlas.holds([Region(places=(Part(side=side),))], found.boxes).sum())
        for side in QUADRANTS
    }
    busiest = " and ".join(side for side, n in counts.items() if n == max(counts.values()))
    table = tuple({"quadrant": side, "count": n} for side, n in counts.items())
    return [*figures, Finding("most in", busiest, table=table)]


def tiles(inventory: Inventory, query: Query) -> list[Finding]:
    """A box belongs to the tile that holds its centre, so the tiles add up to the total."""
    scene, found = inventory.ruler.scene, inventory.select(query.subject)
    across, down = (-(-side // TILE_PIXELS) for side in (scene.width, scene.height))
    cells = (found.centres // TILE_PIXELS).clip(0, [across - 1, down - 1]).astype(np.int64)
    tile = cells[:, 1] * across + cells[:, 0]
    corner = cells * TILE_PIXELS
    beyond = (found.boxes[:, :2] < corner) | (found.boxes[:, 2:] > corner + TILE_PIXELS)
    kinds: dict[str, Mask] = {
        "count": np.ones(len(found), dtype=bool),
        **{label: found.labels == label for label in inventory.labels(query.subject)},
        "crossing": np.asarray(beyond.any(axis=1)),
    }
    if (found.health != "").any():
        kinds |= {health: found.health == health for health in (ALIVE, DEAD)}
    if not np.isnan(found.scores).all():
        kinds |= {f"{band} score": meets(found.scores, bounds) for band, bounds in SCORE_BANDS}
    counts = {key: np.bincount(tile[rows], minlength=across * down) for key, rows in kinds.items()}
    table: list[dict[str, Value]] = []
    for index in range(across * down):
        x, y = index % across * TILE_PIXELS, index // across * TILE_PIXELS
        right, bottom = min(x + TILE_PIXELS, scene.width), min(y + TILE_PIXELS, scene.height)
        window = {"xmin": x, "ymin": y, "xmax": right, "ymax": bottom}
        table.append({**window, **{key: int(column[index]) for key, column in counts.items()}})
    settings = tuple(
        {"class": label, "setting": name, "value": value}
        for label in inventory.labels(query.subject)
        for name, value in inventory.layers[label].provenance.get("settings", {}).items()
    )
    return [
        Finding("tiles", None, ids=count.ids_of(found), table=tuple(table)),
        Finding("settings", None, table=settings),
    ]
