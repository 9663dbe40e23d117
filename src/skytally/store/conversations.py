"""Conversations, their turns, and the log of what the agents did, which alone expires."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from skytally.domain.answer import Answer
from skytally.errors import InputError
from skytally.store.database import Database
from skytally.store.results import key_of
from skytally.store.short_answers import restored, shortened

KEPT_SECONDS = 7 * 24 * 3600
Steps = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Conversation:
    pixel_hash: str
    inputs: Mapping[str, Any]
    """Plain JSON: the paths of the image, boxes and zones, and the settings that were given."""
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    started_at: float = field(default_factory=time.time)


@dataclass(frozen=True)
class Listed:
    id: str
    image: str
    turns: int
    used_at: float
    first_question: str


class Conversations:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A picture or an export reads one answer's lists several times over.
        self._whole = lru_cache(maxsize=1)(partial(_whole_answer, database))

    def add_turn(
        self, conversation: Conversation, answer: Answer, rests_on: Iterable[str]
    ) -> Answer:
        """A conversation is stored with its first turn. ``rests_on`` are keys of results.

        Returns the answer as ``answers`` will give it.
        """
        c, short = conversation, shortened(answer)
        # A question can hold half a surrogate pair, which SQLite's text cannot; the JSON keeps it.
        question = answer.question.encode(errors="replace").decode()
        with self._database.write() as connection:
            connection.execute(
                "INSERT OR IGNORE INTO conversations VALUES (?, ?, ?, ?)",
                (c.id, c.pixel_hash, json.dumps(c.inputs), c.started_at),
            )
            turn = connection.execute(
                "INSERT INTO turns (conversation, question, answer, asked_at) VALUES (?, ?, ?, ?)",
                (c.id, question, json.dumps(answer.to_dict()), time.time()),
            ).lastrowid
            connection.execute("INSERT INTO short_answers VALUES (?, ?)", (turn, short))
            connection.executemany(
                "INSERT OR IGNORE INTO evidence VALUES (?, ?)", [(key, c.id) for key in rests_on]
            )
        return restored(short, partial(self._whole, turn))

    def find(self, conversation_id: str) -> Conversation | None:
        with self._database.read() as connection:
            row = connection.execute(
                "SELECT pixel_hash, inputs, started_at FROM conversations WHERE id = ?",
                (conversation_id,),
            ).fetchone()
        return Conversation(row[0], json.loads(row[1]), conversation_id, row[2]) if row else None

    def answers(self, conversation_id: str) -> list[Answer]:
        """Their long lists of ids stay in the store until they are used."""
        query = """SELECT id, short FROM turns LEFT JOIN short_answers ON turn = id
            WHERE conversation = ? ORDER BY id"""
        with self._database.read() as connection:
            rows = connection.execute(query, (conversation_id,)).fetchall()
        return [
            restored(short or self._shorten(turn), partial(self._whole, turn))
            for turn, short in rows
        ]

    def _shorten(self, turn: int) -> str:
        """Once, for a turn that an earlier release stored."""
        short = shortened(self._whole(turn))
        with self._database.write() as connection:
            query = "INSERT OR IGNORE INTO short_answers SELECT id, ? FROM turns WHERE id = ?"
            connection.execute(query, (short, turn))
        return short

    def listing(self, limit: int, image: str | None = None) -> list[Listed]:
        """The most recently used first; only those about one file, if its path is given."""
        return self._listed("coalesce(?, image) = image", image, limit)

    def listed(self, ids: Sequence[str]) -> list[Listed]:
        """Those of them that are stored."""
        return self._listed("c.id IN (SELECT value FROM json_each(?))", json.dumps(ids), len(ids))

    def _listed(self, condition: str, value: str | None, limit: int) -> list[Listed]:
        query = f"""SELECT c.id, json_extract(inputs, '$.image') AS image, count(*),
            max(asked_at) AS used_at,
            (SELECT question FROM turns WHERE conversation = c.id ORDER BY id LIMIT 1)
            FROM conversations c JOIN turns ON conversation = c.id
            WHERE {condition} GROUP BY c.id ORDER BY used_at DESC LIMIT ?"""
        with self._database.read() as connection:
            return [Listed(*row) for row in connection.execute(query, (value, limit))]

    def forget(self, conversation_id: str | None) -> int:
        """One conversation, or all, with its turns and logs. Returns how many went."""
        given = (conversation_id,)
        with self._database.write() as connection:
            connection.execute(
                "DELETE FROM logs WHERE coalesce(?, conversation) = conversation", given
            )
            query = "DELETE FROM conversations WHERE coalesce(?, id) = id"
            return connection.execute(query, given).rowcount


def _whole_answer(database: Database, turn: int) -> Answer:
    with database.read() as connection:
        row = connection.execute("SELECT answer FROM turns WHERE id = ?", (turn,)).fetchone()
    if row is None:
        raise InputError("That answer's conversation has been deleted from the store. Ask again.")
    return Answer.from_dict(json.loads(row[0]))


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
