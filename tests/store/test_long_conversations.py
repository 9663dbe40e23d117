"""A conversation holds no earlier answer's long lists, and still gives each answer whole."""

import copy
import json
import pickle
import tracemalloc
from contextlib import closing

import numpy as np
import pytest

from skytally.errors import InputError
from skytally.measures.queries.evaluation import charts_of
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.store.conversations import Conversations
from tests.rasters import PLOT

BIRDS = 3_000
COUNT = "How many birds are there?"
QUESTIONS = [COUNT, "List the birds in the north", "How many birds are within 5 m of a tree?"]


@pytest.fixture
def chat(tmp_path):
    corners = np.random.default_rng(0).uniform(0, 390, (BIRDS + 600, 2)).round(1)
    rows = (
        f"{x},{y},{x + 3},{y + 3},{'Bird' if row < BIRDS else 'Tree'}\n"
        for row, (x, y) in enumerate(corners)
    )
    (tmp_path / "boxes.csv").write_text("xmin,ymin,xmax,ymax,label\n" + "".join(rows))
    with closing(Project(Files(PLOT, tmp_path / "boxes.csv"), Settings())) as project:
        yield Chat(project)


def resumed(chat):
    again = Chat(chat.project)
    again.resume(chat.conversation.id)
    return again


def held(action):
    """The bytes that are still allocated after it, while its result lives."""
    tracemalloc.start()
    try:
        return action(), tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def test_earlier_answers_are_whole_when_they_are_used(chat, tmp_path):
    given = [chat.ask(question) for question in QUESTIONS]
    assert type(given[0].findings[0].ids) is type(given[0].highlight.ids) is tuple
    assert len(given[1].findings[0].table) == 1_000
    assert len(given[2].highlight.references) == 600
    for later in (chat, resumed(chat)):
        assert later.history == given
        for then, now in zip(given, later.history, strict=True):
            assert json.dumps(now.to_dict()) == json.dumps(then.to_dict())
            assert pickle.loads(pickle.dumps(now)) == copy.deepcopy(now) == then
            for name, answer in (("then.csv", then), ("now.csv", now)):
                assert Evidence(later, answer).export(tmp_path / name) == then.value
            assert (tmp_path / "now.csv").read_bytes() == (tmp_path / "then.csv").read_bytes()
    pictures = (Evidence(chat, one[2]).picture() for one in (given, resumed(chat).history))
    assert np.array_equal(*map(np.asarray, pictures))


def test_neither_asking_nor_resuming_keeps_the_ids(chat):
    answer, turns = chat.ask(COUNT), 10
    _, one_list = held(lambda: json.loads(json.dumps(answer.highlight.ids)))
    _, asking = held(lambda: [chat.ask(COUNT).value for _ in range(turns)])
    _, resuming = held(lambda: resumed(chat))
    assert max(asking, resuming) < turns * one_list / 3


def test_resuming_and_following_up_read_no_whole_answer(chat):
    north = [chat.ask(question) for question in QUESTIONS[:2]][-1]
    statements = []
    with chat.project.database.read() as connection:
        connection.set_trace_callback(statements.append)
    later = resumed(chat)
    assert later.ask("How many birds are there in the south?").value == BIRDS - north.value
    assert len(later.history[0].highlight.ids) == BIRDS
    assert later.history[1].findings[0].table == north.findings[0].table
    assert not any(map(charts_of, later.history))
    assert not any("SELECT answer" in statement for statement in statements)
    assert later.history[0].highlight.ids[0] == 0
    assert any("SELECT answer" in statement for statement in statements)


def test_a_turn_that_is_rewritten_in_the_store_is_shortened_again(chat):
    chat.ask(COUNT)
    with chat.project.database.write() as connection:
        connection.execute("UPDATE turns SET answer = replace(answer, 'How many', 'HOW MANY')")
    for _ in range(2):
        (answer,) = resumed(chat).history
        assert (answer.question, len(set(answer.highlight.ids))) == (
            "HOW MANY birds are there?",
            BIRDS,
        )


def test_a_deleted_conversation_goes_on_but_has_no_earlier_boxes(chat):
    chat.ask(COUNT)
    Conversations(chat.project.database).forget(chat.conversation.id)
    assert 0 < chat.ask("and in the north?").value < BIRDS
    with pytest.raises(InputError, match="deleted from the store"):
        Evidence(chat, chat.history[0]).picture()
    with chat.project.database.read() as connection:
        assert connection.execute("SELECT count(*) FROM short_answers").fetchone() == (1,)
