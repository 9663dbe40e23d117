from contextlib import ExitStack, closing

import pytest

from evals.language.common import SCENE
from skytally.llm import endpoint
from skytally.project.chat import Chat
from skytally.project.project import Project
from skytally.settings import Settings
from tests.llm.faulty import faulty_server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_PAUSE_S", 0.001)
    with faulty_server() as running:
        yield running


@pytest.fixture
def chatting():
    with ExitStack() as stack:

        def opened(files=SCENE, pool=None, **settings):
            project = Project(files, Settings.load(**settings), pool=pool)
            return Chat(stack.enter_context(closing(project)))

        yield opened


@pytest.fixture
def served(chatting, server):
    """The practice scene, with every role at the faulty server."""
    return chatting(llm=server.url)
