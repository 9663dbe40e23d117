import pytest
import shapely

from skytally.domain.detections import Detections
from skytally.domain.scene import Zone
from tests.questions.talk import Source, Talk, scene


@pytest.fixture(scope="session")
def stand():
    """Few enough boxes to check by eye, on a hectare of 10 cm pixels."""
    rows = [
        ((100, 100, 200, 200), "Tree", 0.9, "alive"),
        ((190, 100, 250, 160), "Tree", 0.8, "dead"),
        ((700, 100, 740, 140), "Tree", 0.5, "dead"),
        ((100, 700, 180, 780), "Tree", 0.6, "alive"),
        ((480, 480, 520, 520), "Tree", 0.2, "alive"),  # centred on both dividing lines
        ((260, 120, 270, 130), "Bird", 0.9, ""),
        ((280, 120, 290, 130), "Bird", 0.4, ""),
        ((900, 900, 910, 910), "Bird", 0.7, ""),
        ((200, 720, 220, 740), "Livestock", 0.9, ""),
    ]
    return Detections.of(*zip(*rows, strict=True))


@pytest.fixture(scope="session")
def talk(stand):
    zones = [
        Zone("North Block", shapely.box(0, 0, 400, 400)),
        Zone("Lot 7", shapely.box(0, 600, 500, 1000)),
        Zone("<b>=1+1</b>", shapely.box(600, 0, 800, 200)),
        Zone("Mill Road", shapely.LineString([(0, 800), (1000, 800)])),
    ]
    return Talk(scene(), Source(stand), zones)
