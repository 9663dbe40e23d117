"""What the agents did in each turn, failed and cancelled ones too. It expires; turns do not."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from skytally.domain.answer import Answer
from skytally.store.database import Database
from skytally.store.results import key_of

KEPT_SECONDS = 7 * 24 * 3600

Steps = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class LogEntry:
    conversation: str
    question: str
    answered: bool
    steps: Steps
    logged_at: float


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, conversation: str, question: str, answer: Answer | None, steps: Steps) -> None:
        row = (conversation, answer and _mark(answer), json.dumps(question), json.dumps(steps))
        with self._database.write() as connection:
            connection.execute("DELETE FROM logs WHERE logged_at < ?", (_oldest(),))
            connection.execute("INSERT INTO logs VALUES (NULL, ?, ?, ?, ?, ?)", (*row, time.time()))

    def of_answer(self, answer: Answer) -> Steps:
        entries = self._entries("answer", _mark(answer))
        return entries[-1].steps if entries else []

    def of_conversation(self, conversation: str) -> list[LogEntry]:
        return self._entries("conversation", conversation)

    def latest_conversation(self) -> str | None:
        with self._database.read() as connection:
            query = "SELECT conversation FROM logs WHERE logged_at >= ? ORDER BY id DESC LIMIT 1"
            row = connection.execute(query, (_oldest(),)).fetchone()
        return row[0] if row else None

    def _entries(self, column: str, value: str) -> list[LogEntry]:
        query = (
            "SELECT conversation, question, answer, steps, logged_at FROM logs "
            f"WHERE {column} = ? AND logged_at >= ? ORDER BY id"
        )
        with self._database.read() as connection:
            rows = connection.execute(query, (value, _oldest())).fetchall()
        return [
            LogEntry(conversation, json.loads(question), bool(answer), json.loads(steps), at)
            for conversation, question, answer, steps, at in rows
        ]


def _oldest() -> float:
    return time.time() - KEPT_SECONDS


def _mark(answer: Answer) -> str:
    """An answer has no id, but no two have the same timings to the nanosecond."""
    return key_of({"question": answer.question, "timings": dict(answer.timings)})
