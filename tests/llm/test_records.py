"""Logs, history, resuming, the cache and a turn's record, through the command line."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from evals.language.common import SCENE
from skytally.store.database import FILE_NAME
from tests.command import skytally
from tests.rasters import PLOT, PLOT_LABELS

PRACTICE = (SCENE.image, "--detections", SCENE.detections, "--zones", SCENE.zones)


def lines(*arguments):
    return list(map(json.loads, skytally(*arguments, "--json").stdout.splitlines()))


def test_a_conversation_is_listed_resumed_and_forgotten():
    skytally("ask", *PRACTICE, "How many dead trees are in the north?")
    assert lines("ask", SCENE.image, "--resume", "last", "and in the south?")[0]["value"] == 21
    (listed,) = lines("history")
    assert [turn["value"] for turn in lines("history", listed["id"])] == [65, 21]
    elsewhere = ("ask", PLOT, "--detections", PLOT_LABELS, "--resume", listed["id"], "Hi")
    assert "not this image" in skytally(*elsewhere, status=2).stderr
    skytally("history", listed["id"], "--forget")
    skytally("logs", listed["id"], status=2)


def test_logs_show_reuse_and_expire_before_turns_do(home):
    skytally("ask", PLOT, "How many trees?", "How many trees?")
    first, second = ({step["agent"]: step for step in turn["steps"]} for turn in lines("logs"))
    assert [turn["detection"]["tools"][0]["cache"] for turn in (first, second)] == ["miss", "hit"]
    assert second["memory"]["output"] == "Turn 1 asked the same."
    assert "to suit 10 cm/px" in first["detection"]["output"][0]
    assert first["detection"]["memory_mb"] > 0
    with closing(sqlite3.connect(home / FILE_NAME)) as database, database:
        database.execute("UPDATE logs SET logged_at = logged_at - 7.1 * 86400")
    assert "no logs" in skytally("logs").stderr
    assert lines("history")[0]["turns"] == 2


def test_cleaning_keeps_what_a_conversation_rests_on():
    def stored(*flags):
        return {row["kind"]: row["items"] for row in lines("cache", *flags)[0]["stored"]}

    skytally("ask", PLOT, "How many trees?")
    unused = {"edits": 0, "samples": 0}
    assert stored("--clean") == {"boxes": 1, "turns": 1, "logs": 1, **unused}
    assert stored("--clear") == {"turns": 0, "logs": 0, **unused}


def test_a_records_tiles_hold_every_box_once(tmp_path):
    skytally("ask", *PRACTICE, "How many birds are there?", "--record", tmp_path / "turn.json")
    record = json.loads((tmp_path / "turn.json").read_text())
    ids = [box["id"] for tile in record["tiles"] for box in tile["detections"]]
    assert sorted(ids) == sorted(record["answer"]["findings"][0]["ids"])
    assert all(tile["summary"]["count"] == len(tile["detections"]) for tile in record["tiles"])
    assert record["plan"]["reasons"]
    assert record["trace"][0]["input"] == "How many birds are there?"


def test_a_plain_count_loads_and_fetches_no_language_model(home):
    script = (
        "import skytally, sys; from skytally.imagery.samples import SAMPLES;"
        "survey = skytally.open(SAMPLES / 'SOAP_061.png', llm='auto');"
        "assert survey.ask('How many trees?').value == survey.ask('¿Cuántos árboles hay?').value;"
        "print({'torch', 'transformers', 'openai', 'openvino_genai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
    assert not list(home.glob("models/language*"))
