"""One hectare on two dates, of which the earlier image shows the western nine tenths."""

from dataclasses import replace

import numpy as np
import shapely

from skytally.domain.change import Change
from skytally.domain.detections import Detections
from skytally.domain.scene import Zone
from tests.questions.talk import Source, Talk, scene

_random = np.random.default_rng(7)
CENTRES = np.array([(x, y) for x in range(50, 900, 100) for y in range(50, 1000, 100)], float)
STATUS = np.array(
    ["gone"] * 13 + ["new"] * 6 + ["newly dead"] * 4 + ["uncertain"] * 8 + ["unchanged"] * 59
)
SUSPECTED = np.array([""] * 23 + ["gone"] * 5 + ["new"] * 2 + ["newly dead"] + [""] * 59)
DEAD_BEFORE = np.isin(np.arange(90), [0, 1, *range(83, 90)])
DEAD_NOW = DEAD_BEFORE | (STATUS == "newly dead")
CENTRES = _random.permutation(CENTRES)
RADIUS_BEFORE = _random.uniform(15, 42, 90)
RADIUS_NOW = RADIUS_BEFORE + 1.5
SHEEP_BEFORE, SHEEP_NOW = _random.uniform(10, 890, (30, 2)), _random.uniform(10, 890, (21, 2))
ZONES = (
    Zone("Stand A", shapely.box(0, 0, 300, 1000)),
    Zone("Stand B", shapely.box(300, 0, 600, 1000)),
    Zone("New Block", shapely.box(600, 0, 900, 1000)),
    Zone("Far Strip", shapely.box(900, 0, 1000, 1000)),
)
GROUND = shapely.box(0, 0, 900, 1000)


def _round(centres, radii, *columns, **named):
    radii = np.reshape(radii, (-1, 1))
    return Detections.of(np.hstack([centres - radii, centres + radii]), *columns, **named)


def _trees(radii, dead, ids):
    health = np.where(dead, "dead", "alive")
    return _round(CENTRES, radii, "Tree", 0.8, health, ids, status=STATUS, suspected=SUSPECTED)


TREES = Change(
    GROUND,
    _trees(RADIUS_BEFORE, DEAD_BEFORE, -1 - np.arange(90))[STATUS != "new"],
    _trees(RADIUS_NOW, DEAD_NOW, np.arange(90))[STATUS != "gone"],
    ("The images were 2 m apart.",),
)
SHEEP = Change(
    GROUND,
    _round(SHEEP_BEFORE, 5, "Livestock", ids=-200 - np.arange(30)),
    _round(SHEEP_NOW, 5, "Livestock", ids=200 + np.arange(21)),
)
_FAR = np.array([(950, y) for y in range(50, 1000, 100)], float)
FAR_TREES = _round(_FAR, 20, "Tree", 0.8, "alive", 100 + np.arange(10))


def later_boxes(*changes):
    """What a question about one date is answered from."""
    plain = (replace(one.now, attributes={"health": one.now.health}) for one in changes)
    return Detections.joined([*plain, FAR_TREES])


def visit(trees=TREES, boxes=None, **source):
    boxes = later_boxes(trees, SHEEP) if boxes is None else boxes
    changes = {"Tree": trees, "Livestock": SHEEP}
    return Talk(scene(), Source(boxes, changes=changes, **source), ZONES)


def single_visit():
    return Talk(scene(), Source(later_boxes(TREES, SHEEP)), ZONES)
