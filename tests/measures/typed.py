"""Short ways to write typed queries, and a stand to put them to."""

import numpy as np
import shapely

from skytally.domain.detections import Detections
from skytally.domain.plan import Against, InZone, Length, Query, Region, Selection, Stated
from skytally.domain.scene import Zone
from skytally.settings import Settings
from skytally.turn.orchestrator import Orchestrator
from tests.questions.talk import Source, scene

_random = np.random.default_rng(0)
CENTRES, RADII = _random.uniform(50, 950, (130, 2)), _random.uniform(10, 40, (130, 2))
X, Y = CENTRES.T
TREE = np.arange(130) < 100
DEAD = TREE & (np.arange(130) % 5 == 0)
DIAMETER = RADII.sum(axis=1) / 10
BOXES = Detections.of(
    np.hstack([CENTRES - RADII, CENTRES + RADII]),
    np.where(TREE, "Tree", "Livestock"),
    _random.uniform(0.4, 1, 130),
    np.where(DEAD, "dead", np.where(TREE, "alive", "")),
)
"""On one hectare at 10 cm: 80 live trees, 20 dead ones and 30 livestock."""
ZONES = (
    Zone("West", shapely.box(0, 0, 400, 1000)),
    Zone("Corner", shapely.box(400, 0, 800, 500)),
    Zone("Road", shapely.LineString([(0, 900), (1000, 900)])),
)
WEST, CORNER = X < 400, (X > 400) & (X < 800) & (Y < 500)


def orchestrator(source=None, plot=None, zones=ZONES, **settings):
    return Orchestrator(plot or scene(), source or Source(BOXES), zones, Settings(**settings))


def computed(*queries, **survey):
    return list(orchestrator(**survey).typed_turn(queries, ()))[-1].answer


def at(*places, outside=False):
    places = [InZone(name=place) if isinstance(place, str) else place for place in places]
    return Region(places=places, outside=outside)


def where(*places):
    return Selection(regions=[at(*places)])


def trees(*regions, **fields):
    return Selection(labels=("Tree",), regions=regions, **fields)


def stock(*regions, **fields):
    return Selection(labels=("Livestock",), regions=regions, **fields)


def metres(value):
    return Length(value=value)


def against(operation, other, per=None):
    other = other if isinstance(other, Query) else Stated(value=other, per=per)
    return Against(operation=operation, other=other)


def ids(mask):
    return set(np.flatnonzero(mask).tolist())
