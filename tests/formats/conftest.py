import pytest

from tests.formats.given import read_boxes, saved
from tests.rasters import PLOT, scene_of


@pytest.fixture(scope="session")
def scene():
    return scene_of(PLOT)


@pytest.fixture
def read(tmp_path, scene):
    return lambda content: read_boxes(saved(tmp_path / "given.txt", content), scene)
