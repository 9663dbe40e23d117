import os

import pytest
from hypothesis import settings

from skytally.downloads.telemetry import TELEMETRY_OFF

os.environ.update(TELEMETRY_OFF)  # some tests download with the hub's library alone
# Two workers share the cores, and a thread that spins while it waits holds up the other's.
os.environ.update(OMP_WAIT_POLICY="PASSIVE", OPENBLAS_NUM_THREADS="1")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--repin", action="store_true", help="rewrite tests/interfaces/pinned")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test has its own empty store and none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("SKYTALLY_")]:
        monkeypatch.delenv(name)
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SKYTALLY_HOME", str(folder))
    monkeypatch.setenv("SKYTALLY_WEIGHTS", "bundled")
    monkeypatch.setenv("SKYTALLY_LLM", "none")
    return folder
