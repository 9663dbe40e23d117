"""Stores as releases wrote them. Add a dump for each new schema version, and never edit one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from skytally.imagery.samples import SAMPLES
from skytally.inquiry import Files, Inquiry
from skytally.settings import Settings
from skytally.store.database import FILE_NAME
from skytally.store.migrations import MIGRATIONS

DUMPS = sorted((Path(__file__).parent / "released").glob("*.sql"), key=lambda dump: int(dump.stem))


def test_the_present_version_has_a_dump():
    assert str(len(MIGRATIONS)) in [dump.stem for dump in DUMPS]


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_store_opens_whole(dump, home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
        ((conversation,),) = connection.execute("SELECT id FROM conversations")
        ((turns,),) = connection.execute("SELECT count(*) FROM turns")
    with closing(Inquiry(Files(SAMPLES / "SOAP_061.png"), Settings(gsd=0.1))) as inquiry:
        inquiry.resume(conversation)
        assert len(inquiry.history) == turns > 0
        last = inquiry.history[-1]
        assert inquiry.highlighted(last).health.tolist() == ["dead"] * last.value != []
        assert "dead trees in the east" in inquiry.ask("and in the east?").understood_as


@pytest.mark.parametrize("dump", DUMPS[1:], ids=lambda dump: dump.stem)
def test_released_corrections_and_checks_give_the_figure_that_they_gave(dump, home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
        ((conversation,),) = connection.execute("SELECT id FROM conversations")
    with closing(Inquiry(Files(SAMPLES / "SOAP_061.png"), Settings(gsd=0.1))) as inquiry:
        inquiry.resume(conversation)
        (then,) = [one for one in inquiry.history if one.findings[0].name == "corrected count"]
        assert inquiry.ask(then.question).value == pytest.approx(then.value)
