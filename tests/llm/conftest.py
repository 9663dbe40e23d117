from contextlib import ExitStack, closing

import pytest

from evals.language.common import SCENE
from skytally.inquiry import Inquiry
from skytally.llm import endpoint
from skytally.settings import Settings
from tests.llm.faulty import faulty_server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_PAUSE_S", 0.001)
    with faulty_server() as running:
        yield running


@pytest.fixture
def inquire():
    with ExitStack() as stack:

        def opened(files=SCENE, pool=None, **settings):
            inquiry = Inquiry(files, Settings.load(**settings), pool=pool)
            return stack.enter_context(closing(inquiry))

        yield opened


@pytest.fixture
def served(inquire, server):
    """The practice scene, with every role at the faulty server."""
    return inquire(llm=server.url)
