"""The counts in each 1,000 px square."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Indices, Mask
from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.detections import Detections
from skytally.domain.plan import SCORE_BANDS, Query
from skytally.domain.scene import Scene
from skytally.geometry.ruler import meets
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.numbers import (
    ROWS_IN_TEXT,
    bulleted,
    figure,
)

TILE_PIXELS = 1_000


def _grid(scene: Scene) -> tuple[int, int]:
    return -(-scene.width // TILE_PIXELS), -(-scene.height // TILE_PIXELS)


def tile_of(scene: Scene, found: Detections) -> Indices:
    """The row of the table that each box is counted in."""
    across, down = _grid(scene)
    x, y = (found.centres // TILE_PIXELS).clip(0, [across - 1, down - 1]).astype(np.int64).T
    rows: Indices = y * across + x
    return rows


def _compute(inventory: Inventory, query: Query) -> list[Finding]:
    """A box belongs to the tile that holds its centre, so the tiles add up to the total."""
    scene, found = inventory.ruler.scene, inventory.select(query.subject)
    across, down = _grid(scene)
    tile = tile_of(scene, found)
    corner = np.column_stack([tile % across, tile // across]) * TILE_PIXELS
    beyond = (found.boxes[:, :2] < corner) | (found.boxes[:, 2:] > corner + TILE_PIXELS)
    kinds: dict[str, Mask] = {
        "count": np.ones(len(found), dtype=bool),
        **{label: found.labels == label for label in inventory.labels(query.subject)},
        "crossing": np.asarray(beyond.any(axis=1)),
    }
    if found.knows("health").any():
        kinds |= {health: found.health == health for health in (ALIVE, DEAD)}
    if found.knows("score").any():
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
        if (provenance := inventory.layers[label].provenance)["source"] == "detector"
        for name, value in cast(Mapping[str, Value], provenance["settings"]).items()
    )
    return [
        Finding("tiles", None, ids=ids_of(found), table=tuple(table)),
        Finding("settings", None, table=settings),
    ]


def _sentence(outcome: Outcome) -> str:
    rows = [
        f"({row['xmin']}, {row['ymin']}) to ({row['xmax']}, {row['ymax']}): "
        + ", ".join(f"{key} {figure(value)}" for key, value in list(row.items())[4:])
        for row in outcome.head.table[:ROWS_IN_TEXT]
    ]
    total = len(outcome.head.table)
    return f"{len(outcome.head.ids):,} {outcome.things}, by tile:{bulleted(rows, total)}"


TILES = Measure(
    name="tiles",
    meaning="counts for each 1,000 px square",
    compute=_compute,
    phrase=lambda words, query: f"a summary of the {words.things(query.subject)} on each tile",
    sentence=_sentence,
    gives="table",
    needs_class=False,
    needs_health=True,
)
