"""The SQLite file: opening, migrating, transactions and size, for any threads and processes."""

from __future__ import annotations

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from skytally.errors import SkytallyError
from skytally.store.migrations import MIGRATIONS

FILE_NAME = "skytally.sqlite"
_WAIT_SECONDS = 60
_QUERY = """
SELECT json_extract(recipe, '$.kind'), count(*),
    total((SELECT total(length(data)) FROM parts WHERE result = key)) FROM results GROUP BY 1
UNION ALL SELECT 'turns', count(*), total(length(answer)) FROM turns
UNION ALL SELECT 'logs', count(*), total(length(steps)) FROM logs
UNION ALL SELECT 'edits', count(*), total(length(edit)) FROM edits
UNION ALL SELECT 'samples', count(*), total(length(design) + length(boxes)) FROM samples
"""


class Database:
    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self._lock = threading.RLock()
        with self._explained():
            home.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                self.path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self.close = weakref.finalize(self, _close, self._connection, self._lock)
            self._connection.execute("PRAGMA foreign_keys = ON")
            # With a write-ahead log this survives a crash; a power cut may lose the last commits.
            self._connection.execute("PRAGMA synchronous = NORMAL")
            # SQLite does not wait its turn when it changes the journal mode, so a lock file must.
            with FileLock(self.path.with_suffix(".lock")):
                self._migrate()

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            if not self.close.alive:
                raise SkytallyError("This survey has been closed. Open the image again.")
            yield self._connection

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """All of it or none of it."""
        with self.read() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def _migrate(self) -> None:
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise SkytallyError(
                f"{self.path} was written by a newer Skytally. Upgrade, or set SKYTALLY_HOME to "
                "another folder."
            )
        if version == len(MIGRATIONS):
            return
        if version == 0:
            self._connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
            self._connection.execute("PRAGMA journal_mode = WAL")
        with self.write() as connection:
            for step in MIGRATIONS[version:]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise SkytallyError(
                f"The store {self.path} cannot be used ({error}). Free some disk space or check "
                "its permissions, or set SKYTALLY_HOME to another folder. Finished work is kept."
            ) from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:  # its subclasses are our own mistakes
                raise
            raise SkytallyError(
                f"The store {self.path} is damaged ({error}), and was left as it is. Restore it "
                "from a backup, or move it aside to start an empty one."
            ) from error


def _close(connection: sqlite3.Connection, lock: threading.RLock) -> None:
    """Closing it under another thread's query would crash the process."""
    with lock:
        connection.close()


@dataclass(frozen=True)
class Usage:
    kind: str
    items: int
    bytes: int


def usage(database: Database) -> list[Usage]:
    with database.read() as connection:
        rows = connection.execute(_QUERY).fetchall()
    return [Usage(kind, items, int(size)) for kind, items, size in rows]
