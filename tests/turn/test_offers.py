"""What is offered when a question is asked back or declined."""

from contextlib import closing

import pytest

from skytally.domain.detections import Detections
from skytally.domain.plan import Plan, Query, Ranked, Selection
from skytally.downloads.hub import Hub
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.questions.grammar.replies import not_understood
from skytally.settings import Settings
from skytally.sources.runners import LocalRunner
from tests.measures.typed import BOXES, TREE, at, orchestrator, stock, trees
from tests.planned import planning
from tests.questions.talk import Source, scene
from tests.rasters import PLOT

COUNT, DEAD, HERD = (Query(subject=one) for one in (trees(), trees(health="dead"), stock()))
BIRDS, MOOR = Query(subject=Selection(labels=("Bird",))), Query(subject=trees(at("Moor")))


def unclear(*choices, action="hand_on"):
    return Plan(
        action=action, message=not_understood('"wanting"'), choices=[[one] for one in choices]
    )


@pytest.fixture
def answer_to(monkeypatch):
    def answer_to(plan, **survey):
        planning(monkeypatch, {"?": plan})
        return list(orchestrator(**survey).turn("?", ()))[-1].answer

    return answer_to


def test_the_first_three_that_work_are_listed_and_stored(answer_to):
    cover = Query(measure="cover", subject=trees())
    answer = answer_to(unclear(BIRDS, COUNT, COUNT, MOOR, DEAD, HERD, cover))
    assert answer.plan.choices == ((COUNT,), (DEAD,), (HERD,))
    assert answer.text.splitlines() == [
        'I did not understand "wanting", and will not guess. Did you mean:',
        "1. The number of trees.",
        "2. The number of dead trees.",
        "3. The number of livestock.",
        "Reply with its number.",
    ]
    assert (answer.status, answer.provenance["layers"]) == ("clarify", {})


def test_what_needs_a_scale_a_health_or_a_size_that_is_unknown_is_dropped(answer_to):
    plan = unclear(COUNT.but(measure="density"), DEAD, Query(subject=trees(pick=Ranked())), COUNT)
    points = Source(Detections.of([[5, 5, 5, 5]]))
    answer = answer_to(plan, source=points, plot=scene(gsd=None))
    assert answer.choices == ("The number of trees.",)
    assert len(answer_to(plan.but(gsd=0.1), source=points, plot=scene(gsd=None)).choices) == 2


def test_with_no_choice_left_it_suggests_a_class_that_is_here_or_says_why(answer_to):
    pasture = Source(BOXES[~TREE])
    assert '"How many livestock are there?"' in answer_to(unclear(COUNT), source=pasture).text
    answer = answer_to(unclear(MOOR, action="clarify"))
    assert (answer.status, answer.text) == ("declined", "There is no zone named Moor.")


def test_consent_is_asked_only_for_what_would_be_answered(answer_to):
    plan = Plan(action="decline", message="No nests.", awaiting="consent", queries=[HERD])
    assert answer_to(plan).text == 'No nests. Say "yes" for the number of livestock instead.'
    answer = answer_to(plan.but(queries=[BIRDS]))
    assert (answer.text, answer.plan.awaiting, answer.choices) == ("No nests.", None, ())


def test_background_is_one_caveat(answer_to):
    answer = answer_to(Plan(queries=[COUNT], background=["I flew on Tuesday", "It was windy"]))
    (caveat,) = answer.caveats
    assert '"I flew on Tuesday" and "It was windy"' in caveat


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({}, [DEAD, COUNT]),
        ({"health": False}, [COUNT]),
        ({"weights": "auto"}, [BIRDS, DEAD, COUNT]),
    ],
)
def test_no_model_is_run_or_downloaded_to_try_a_choice(monkeypatch, settings, kept):
    for owner, method in (
        (LocalRunner, "windows"),
        (LocalRunner, "health"),
        (Hub, "download"),
    ):
        monkeypatch.setattr(owner, method, lambda *_, **__: pytest.fail("a model was needed"))
    planning(monkeypatch, {"?": unclear(BIRDS, MOOR, COUNT.but(by="zone"), DEAD, COUNT)})
    with closing(Project(Files(PLOT), Settings.load(**settings))) as project:
        assert Chat(project).ask("?").plan.choices == tuple((one,) for one in kept)


def test_boxes_that_were_found_before_are_tried(monkeypatch):
    """There are no size classes of nothing, which only the boxes can show."""
    none = Query(subject=trees(size={"above": 99}), by="size_class")
    planning(monkeypatch, {"?": unclear(none, COUNT)})
    with closing(Project(Files(PLOT), Settings.load())) as project:
        chat = Chat(project)
        assert len(chat.ask("?").choices) == 2
        chat.compute([COUNT])
        assert chat.ask("?").choices == ("The number of trees.",)
