"""Computed results, each keyed by the recipe that made it and stored in numbered parts."""

from __future__ import annotations

import hashlib
import io
import json
import time
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skytally.errors import InputError
from skytally.store.database import Database
from skytally.store.rehashing import carry_over

Recipe = Mapping[str, Any]
"""Everything that changes a result, as plain JSON: pixel hash, weights and settings."""

_IN_USE_SECONDS = 3600
_SCANS_KEPT = 20_000


def key_of(recipe: Recipe) -> str:
    return hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()[:32]


class Results:
    """Parts are arrays in NumPy's ``.npy`` format, never pickled."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def has(self, key: str) -> bool:
        """Asking counts as a use, which keeps the result from being evicted next."""
        with self._database.write() as connection:
            touch = "UPDATE results SET used_at = ? WHERE key = ?"
            return connection.execute(touch, (time.time(), key)).rowcount > 0

    def get(self, key: str) -> dict[int, NDArray[Any]]:
        """The parts stored so far."""
        with self._database.read() as connection:
            query = "SELECT position, data FROM parts WHERE result = ?"
            rows = connection.execute(query, (key,)).fetchall()
        return {position: np.load(io.BytesIO(data), allow_pickle=False) for position, data in rows}

    def whole(self, key: str) -> list[NDArray[Any]]:
        """The parts, in order, of a result that an answer rests on."""
        if not (parts := self.get(key)):
            raise InputError(
                "What that answer rests on has been cleared from the store. Ask it again."
            )
        return [parts[position] for position in sorted(parts)]

    def make_room(self, limit_gb: float) -> None:
        """Spares what any process may still be using."""
        self.trim(limit_gb * 1e9, time.time() - _IN_USE_SECONDS)

    def add(self, recipe: Recipe, parts: Mapping[int, NDArray[Any]]) -> None:
        key = key_of(recipe)
        rows = [(key, position, _packed(array)) for position, array in parts.items()]
        with self._database.write() as connection:
            head = (key, json.dumps(recipe, sort_keys=True), time.time())
            connection.execute(
                "INSERT INTO results VALUES (?, ?, ?) "
                "ON CONFLICT (key) DO UPDATE SET used_at = excluded.used_at",
                head,
            )
            connection.executemany("INSERT OR IGNORE INTO parts VALUES (?, ?, ?)", rows)

    def trim(self, limit_bytes: float, unused_since: float) -> int:
        """Drop the least recently used down to the limit, and return how many went.

        Whatever a stored conversation rests on stays, even if that alone is over the limit.
        """
        with self._database.write() as connection:
            (total,) = connection.execute("SELECT total(length(data)) FROM parts").fetchone()
            if total <= limit_bytes:
                return 0
            spare = connection.execute(
                """SELECT key, (SELECT total(length(data)) FROM parts WHERE result = key)
                FROM results WHERE used_at < ? AND key NOT IN (SELECT result FROM evidence)
                ORDER BY used_at""",
                (unused_since,),
            ).fetchall()
            dropped = 0
            for key, size in spare:
                if total > limit_bytes:
                    connection.execute("DELETE FROM results WHERE key = ?", (key,))
                    total, dropped = total - size, dropped + 1
        with self._database.read() as connection:
            connection.executescript("PRAGMA incremental_vacuum")
        return dropped


class Scans:
    """What reading a file showed, so that an unchanged file is not hashed twice."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def recall(self, key: str) -> str | None:
        with self._database.read() as connection:
            row = connection.execute("SELECT scan FROM scans WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def remember(self, key: str, scan: str) -> None:
        with self._database.write() as connection:
            connection.execute("REPLACE INTO scans VALUES (?, ?, ?)", (key, scan, time.time()))
            connection.execute(
                "DELETE FROM scans WHERE rowid <= (SELECT max(rowid) FROM scans) - ?",
                (_SCANS_KEPT,),
            )

    def earlier(self, version: int, stamps: str) -> dict[str, str]:
        """By their keys, the scans that earlier releases made of the same untouched files."""
        query = "SELECT key, scan FROM scans WHERE instr(key, ?) AND json_extract(key, '$[0]') < ?"
        with self._database.read() as connection:
            return dict(connection.execute(f"{query} ORDER BY stored_at DESC", (stamps, version)))

    def rehash(self, old: str, new: str, bands: str | None) -> None:
        with self._database.write() as connection:
            carry_over(connection, old, new, bands)

    def rename_windows(self, stand_in: str, pixel_hash: str) -> None:
        """Of what was found before the hash was known, only these do not rest on the footprint."""
        with self._database.write() as connection:
            query = "SELECT key, recipe FROM results WHERE instr(recipe, ?)"
            for old, text in connection.execute(query, (stand_in,)).fetchall():
                recipe = json.loads(text) | {"pixel_hash": pixel_hash}
                if recipe["kind"] == "windows":
                    head = (key_of(recipe), json.dumps(recipe, sort_keys=True), time.time())
                    connection.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?)", head)
                    move = "UPDATE OR IGNORE parts SET result = ? WHERE result = ?"
                    connection.execute(move, (key_of(recipe), old))
                connection.execute("DELETE FROM results WHERE key = ?", (old,))


def _packed(array: NDArray[Any]) -> bytes:
    buffer = io.BytesIO()
    np.save(buffer, array, allow_pickle=False)
    return buffer.getvalue()


class Notes:
    """What models have said or spoken. It lies among the results, so one limit trims them all.

    A recipe names its ``kind`` and the ``method``, which is the version of its format.
    """

    def __init__(self, results: Results) -> None:
        self._results = results

    def content(self, recipe: Recipe) -> bytes | None:
        key = key_of(recipe)
        parts = self._results.get(key) if self._results.has(key) else {}
        return parts[0].tobytes() if parts else None

    def keep_content(self, recipe: Recipe, content: bytes) -> None:
        self._results.add(recipe, {0: np.frombuffer(content, dtype=np.uint8)})

    def recall(self, recipe: Recipe) -> Any:
        content = self.content(recipe)
        return None if content is None else json.loads(content)

    def keep(self, recipe: Recipe, value: Any) -> None:
        self.keep_content(recipe, json.dumps(value).encode())
