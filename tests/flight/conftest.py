import shutil

import pytest

import skytally
from tests.flight.flights import Ground, fly, planned


@pytest.fixture(scope="session")
def ground():
    return Ground.of_the_sample()


@pytest.fixture(scope="session")
def shots(ground):
    return planned(ground, (200, 150), (0.45, 0.55), heading=8, seed=3)


@pytest.fixture(scope="session")
def _placed(tmp_path_factory, ground, shots):
    root = tmp_path_factory.mktemp("flight")
    flown = fly(root / "wood", ground, shots)
    skytally.open(flown.folder, home=root / "home").close()
    return flown, root / "home"


@pytest.fixture
def flown(_placed, home):
    """A flight that has been placed already, in this test's own store."""
    shutil.copytree(_placed[1], home, dirs_exist_ok=True)
    return _placed[0]
