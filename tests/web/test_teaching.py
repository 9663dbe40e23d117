"""A visitor's taught models: what they are taught from, and what they outlast."""

import re
from contextlib import closing

import numpy as np
import pytest

from skytally.checking.editor import Editor
from skytally.errors import InputError, SkytallyError
from skytally.geometry.boxes import centred_in
from skytally.project.evidence import Evidence
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.web import attaching, teaching
from skytally.web.correcting import EditorStep, take_step
from skytally.web.hosting import Limits
from skytally.web.jobs import StoppedError
from skytally.web.panes import Panes
from skytally.web.site import Site
from skytally.web.visitors import Visitors
from tests import rasters
from tests.web.pasture import pasture
from tests.web.test_visitor import quietly, upload, value, visitor_on

FRAME = (0, 0, 240, 120)


def step(visitor, do, box=(0, 0, 0, 0), label="sheep"):
    opened = visitor.opened
    revision = opened.project.ledger.corrections().revision
    given = {"do": do, "box": box, "label": label, "revision": revision}
    return take_step(visitor, EditorStep(image=opened.record.id, teaching=True, **given))


def show(visitor, field):
    upload(visitor, "image", {field.image.name: field.image.read_bytes()})


def mark(visitor, field, names="sheep"):
    show(visitor, field)
    teaching.begin(visitor, names, quietly)
    step(visitor, "frame", FRAME)
    for label in visitor.record.draft.classes:
        for x, y in getattr(field, label).tolist():
            if y < FRAME[3]:
                step(visitor, "add", (x, y, x, y), label)


def folders(home):
    return sorted(home.glob("web/visitors/*/taught/*"))


@pytest.fixture
def field(tmp_path):
    return pasture(tmp_path / "a.tif")


def test_a_model_outlasts_a_restart_and_its_image_and_goes_on_learning(field, tmp_path, home):
    visitor = visitor_on()
    mark(visitor, field)
    visitor = visitor_on()  # the frame and the marks are kept too
    teaching.teach(visitor, quietly)
    count, (before,) = visitor.opened.answers[-1].value, folders(home)
    assert count == pytest.approx(len(field.sheep), abs=3)
    assert str(home) not in str(visitor.opened.answers[-1].to_dict())
    assert value(visitor_on(), "How many sheep?") == count
    visitor.ask("How many sheep are under trees?", quietly)
    assert set(visitor.opened.answers[-1].provenance["layers"]) == {"sheep", "Tree"}
    earlier = rasters.pixels_of(field.image)
    for x, y in field.sheep[:5].astype(int):
        earlier[max(y - 11, 0) : y + 12, max(x - 11, 0) : x + 12] = (80, 120, 60)
    upload(visitor, "before", {"e.tif": rasters.write(tmp_path / "e.tif", earlier).read_bytes()})
    assert value(visitor, "How has the number of sheep changed?") == pytest.approx(5, abs=1)
    dates = Evidence(visitor.opened.chat, visitor.opened.answers[-1]).highlighted.column("date")
    assert ((dates == "now").sum(), set(dates)) == (count, {"before", "now"})
    attaching.remove(visitor, "before", quietly)

    weights = visitor.taught.weights(visitor.taught.models[0])
    with closing(Project(Files(field.image), Settings.load(weights=weights))) as project:
        assert project.label_to_check() == "sheep"

    other = Visitors(Site(Settings.load(), Limits())).of("ben")
    show(other, second := pasture(tmp_path / "b.tif", seed=1))
    assert value(other, "How many sheep?") is None
    with pytest.raises(InputError):
        other.taught.named(before.name)

    show(visitor, second)
    visitor.ask("Summarise this image", quietly)
    assert "sheep" not in visitor.opened.answers[-1].provenance["layers"]
    assert value(visitor, "How many sheep?") == pytest.approx(len(second.sheep), abs=3)

    teaching.begin(visitor, "", quietly)
    wrong = tuple(step(visitor, "frame", FRAME)["boxes"][0]["box"])
    step(visitor, "frame")
    assert step(visitor, "reject", wrong)["marks"] == (field.sheep[:, 1] < FRAME[3]).sum()
    teaching.teach(visitor, quietly)
    (after,) = folders(home)
    assert after != before
    assert [image.name for image in visitor.taught.models[0].images] == ["a.tif", "b.tif"]
    places = Editor(visitor.opened.chat, "sheep").boxes.centres
    assert np.hypot(*(places - wrong[:2]).T).min() > 10
    assert len(places) == pytest.approx(len(second.sheep) - 1, abs=3)
    assert step(visitor, "alone")["needed"] > 0

    visitor.forget(after.name, quietly)
    assert folders(home) == []
    assert value(visitor, "How many sheep?") is None


def test_kinds_are_taught_together_and_neither_a_stop_nor_a_model_moves_a_sample(tmp_path, home):
    visitor, field = visitor_on(), pasture(tmp_path / "a.tif", cattle=0.5)
    mark(visitor, field, "sheep, cattle")
    chat = visitor.opened.chat
    for position in range(len(Editor(chat, "sheep").check().sample.cells)):
        cell = np.array([Editor(chat, "sheep").check().sample.window(position)])
        for x, y in field.sheep[centred_in(cell, np.tile(field.sheep, 2))].tolist():
            if y >= FRAME[3]:
                Editor(chat, "sheep").add((x, y, x, y))
        Editor(chat, "sheep").confirm_cell(position)

    def stopped_at(stage):
        def report(event):
            if event.stage == stage:
                raise StoppedError

        with pytest.raises(StoppedError):
            teaching.teach(visitor, report)
        return folders(home)

    assert stopped_at("detection") == []
    teaching.teach(visitor, quietly)
    assert set(visitor.opened.answers[-1].provenance["layers"]) == {"sheep", "cattle"}
    assert folders(home) == stopped_at("teaching") != []
    assert value(visitor, "How many cattle?") == pytest.approx(len(field.cattle), abs=3)
    checked = chat.ask("How many sheep are there really?").findings[0]
    assert (checked.name, checked.value) == ("corrected count", len(field.sheep))


def test_too_few_marks_leave_the_frame_open_and_say_how_many_more(field, home):
    visitor = visitor_on()
    show(visitor, field)
    with pytest.raises(InputError, match="Trees have a model"):
        teaching.begin(visitor, "trees", quietly)
    teaching.begin(visitor, "sheep", quietly)
    step(visitor, "frame", FRAME)
    needed = step(visitor, "add", (50, 50, 50, 50))["needed"]
    with pytest.raises(InputError, match=f"{needed} more"):
        teaching.teach(visitor, quietly)
    shown = step(visitor, "look")
    assert (shown["frame"], shown["areas"], folders(home)) == (FRAME, [], [])
    assert step(visitor, "area", FRAME)["frame"] is None
    assert step(visitor, "undo")["frame"] == FRAME


def test_a_newer_record_of_a_model_is_left_alone(home):
    record = home / "web" / "visitors" / "ana" / "taught" / "abc" / "record.json"
    record.parent.mkdir(parents=True)
    record.write_text('{"format": 3}')
    with pytest.raises(SkytallyError, match="newer Skytally"):
        visitor_on()
    assert record.exists()


def test_only_questions_that_can_work_are_suggested(field):
    visitor = visitor_on(weights="auto")
    panes = Panes(visitor.site)
    show(visitor, field)
    examples = " ".join(panes.examples(visitor.opened))
    assert "trees" in examples
    assert not re.search("bird|livestock", examples)
    upload(visitor, "detections", {"p.csv": b"x,y,label\n50,50,Tree\n90,90,Tree\n"})
    examples = " ".join(panes.examples(visitor.opened))
    assert "trees" in examples
    assert not re.search("cover|diameter", examples)
