"""Stores as releases wrote them. Add a dump for each new schema version, and never edit one."""

import hashlib
import json
import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

import skytally
from skytally.domain.answer import Answer
from skytally.errors import InputError
from skytally.imagery.samples import SAMPLES
from skytally.measures.queries.evaluation import charts_of
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.project.project import Files, Project
from skytally.settings import Settings
from skytally.store.database import FILE_NAME
from skytally.store.migrations import MIGRATIONS
from tests.flight.flights import Ground, tiled
from tests.project.two_visits import two_visits
from tests.rasters import PLOT, PLOT_LABELS
from tests.small_models import renamed_detector

RELEASED = Path(__file__).parent / "released"
SOAP = Files(SAMPLES / "SOAP_061.png")


@pytest.fixture
def resumed(home):
    """The nth conversation of a dump, which must read back exactly as it was written."""
    with ExitStack() as stack:

        def resumed(dump, files, number=0, **settings):
            with closing(sqlite3.connect(home / FILE_NAME)) as connection:
                connection.executescript((RELEASED / dump).read_text(encoding="utf-8"))
                ids = connection.execute("SELECT id FROM conversations ORDER BY started_at")
                conversation = ids.fetchall()[number]
                query = "SELECT answer FROM turns WHERE conversation = ? ORDER BY id"
                stored = [json.loads(text) for (text,) in connection.execute(query, conversation)]
            chat = Chat(stack.enter_context(closing(Project(files, Settings(**settings)))))
            chat.resume(*conversation)
            assert chat.history == list(map(Answer.from_dict, stored)) != []
            return chat

        yield resumed


def test_the_present_version_has_a_dump():
    assert (RELEASED / f"{len(MIGRATIONS)}.sql").exists()


@pytest.mark.parametrize("dump", ["2.sql", "3.sql"])
def test_a_released_store_opens_whole(resumed, dump):
    chat = resumed(dump, SOAP, gsd=0.1)
    last = chat.history[-1]
    assert Evidence(chat, last).highlighted.health.tolist() == ["dead"] * last.value != []
    assert "dead trees in the east" in chat.ask("and in the east?").understood_as


def test_released_corrections_and_checks_give_the_figure_that_they_gave(resumed):
    chat = resumed("3.sql", SOAP, gsd=0.1)
    (then,) = [one for one in chat.history if one.findings[0].name == "corrected count"]
    assert chat.ask(then.question).value == pytest.approx(then.value)


def test_answers_about_change_and_a_verdict_open_whole(resumed, tmp_path):
    chat = resumed("5.sql", two_visits(tmp_path))
    statuses = [Evidence(chat, one).highlighted.column("status").tolist() for one in chat.history]
    assert statuses == [["gone"] * 3, ["gone"] * 2]
    assert chat.ask("How many trees are gone?").value == 2


def test_a_released_layout_still_belongs_to_its_files(home, tmp_path):
    (layout,) = shutil.copytree(RELEASED / "flights", home / "flights").iterdir()
    tiled(tmp_path, Ground.of_the_sample(), 200, 200)
    with closing(Project(Files(tmp_path), Settings())) as project:
        assert project.scene.pixel_hash == hashlib.sha256(layout.read_bytes()).hexdigest()
    assert list(layout.parent.glob("*.json")) == [layout]


def test_a_conversation_on_imported_boxes_with_edits_and_a_sample_opens_whole(resumed):
    chat = resumed("3-imported.sql", Files(PLOT, PLOT_LABELS, RELEASED / "stands.geojson"))
    west, checked, histogram = chat.history
    boxes = Evidence(chat, west).highlighted
    assert len(boxes) == west.value > 0
    assert (boxes.centres[:, 0] < 150).all()
    assert [5, 5, 25, 25] in Evidence(chat, checked).highlighted.boxes.tolist()
    assert len(charts_of(histogram)) == 1
    for then in (checked, histogram):
        assert chat.ask(then.question).text == then.text


def test_its_boxes_are_refused_once_their_file_is_in_another_order(resumed, tmp_path):
    header, *rows = PLOT_LABELS.read_text().splitlines()
    (boxes := tmp_path / PLOT_LABELS.name).write_text("\n".join([header, *rows[::-1]]))
    zones = shutil.copy(RELEASED / "stands.geojson", tmp_path)
    chat = resumed("3-imported.sql", Files(PLOT, boxes, Path(zones)))
    with pytest.raises(InputError, match="have changed since"):
        Evidence(chat, chat.history[0]).export(tmp_path / "west.csv")


def test_they_are_refused_too_if_the_ids_are_the_same_but_not_the_figure(tmp_path):
    with skytally.open(PLOT, boxes := Path(shutil.copy(PLOT_LABELS, tmp_path))) as survey:
        cover = survey.ask("What is the canopy cover?")
    del cover.provenance["scale"], cover.provenance["layers"]["Tree"]["results"]  # as released
    with skytally.open(PLOT, PLOT_LABELS) as survey:
        survey.export(cover, tmp_path / "same.csv")
    (other := tmp_path / "other.csv").write_text(boxes.read_text().replace("288,140", "268,110"))
    with skytally.open(PLOT, other) as survey, pytest.raises(InputError, match="have changed"):
        survey.export(cover, tmp_path / "shrunk.csv")


def test_a_released_answer_about_an_own_class_outlives_a_new_class(resumed, tmp_path):
    weights = [renamed_detector(tmp_path, label) for label in ("Agave", "Palm")]
    chat = resumed("3-imported.sql", Files(PLOT), 1, weights=weights)
    (answer,) = chat.history
    boxes = Evidence(chat, answer).highlighted
    assert boxes.labels.tolist() == ["Palm"] * answer.value != []
    assert (boxes.centres[:, 1] < 200).all()


@pytest.mark.parametrize("moved", [False, True])
def test_a_released_answer_near_a_zone_keeps_its_figure_and_picture(resumed, tmp_path, moved):
    """It counted every box that reached within the distance, and a new one counts centres."""
    boxes = Path(shutil.copy(PLOT_LABELS, tmp_path)) if moved else PLOT_LABELS
    chat = resumed("3-near.sql", Files(PLOT, boxes, RELEASED / "stands.geojson"))
    (then,) = chat.history
    evidence = Evidence(chat, then)
    every = evidence.boxes
    assert evidence.highlighted.ids.tolist() == every.ids[every.boxes[:, 0] <= 200].tolist()
    assert len(evidence.highlighted) == then.value
    assert evidence.picture().width >= 400
    assert chat.compute(then.plan.queries).value == (every.centres[:, 0] <= 200).sum() < then.value
    assert "within 5 m of West Stand" in chat.ask("per hectare?").understood_as


def test_picks_tables_and_choices_open_whole(resumed):
    chat = resumed("4.sql", Files(PLOT, PLOT_LABELS, RELEASED / "stands.geojson"))
    largest, table, unclear = chat.history
    assert len(Evidence(chat, largest).highlighted) == 5
    assert len(charts_of(table)) == 2
    for then in (largest, table):
        assert chat.compute(then.plan.queries).findings == then.findings
    assert chat.compute(unclear.plan.choices[1]).value == 9


def test_heights_and_gaps_open_without_their_height_model(resumed):
    chat = resumed("6.sql", Files(PLOT))
    tall, gaps = (Evidence(chat, answer).highlighted for answer in chat.history)
    assert len(tall) == chat.history[0].value > 0
    assert tall.column("height_m").min() > 25
    assert gaps.labels.tolist() == ["Gap"] * chat.history[1].value != []
    assert gaps.crown_areas().sum() / 100 == pytest.approx(gaps.column("area_m2").sum(), rel=0.01)


def test_a_short_answer_leads_back_to_all_its_boxes(resumed):
    chat = resumed("7.sql", Files(PLOT))
    assert [len(Evidence(chat, answer).highlighted) for answer in chat.history] == [525, 325]
