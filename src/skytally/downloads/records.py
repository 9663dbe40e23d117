"""What is remembered about models between runs. All of it can be found out again if it is lost."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict

from skytally.errors import SkytallyError
from skytally.formats.files import replacing

FORMAT = 1
"""Raise this when a record, or a graph that is stored, changes its meaning."""


class ModelRecord(BaseModel):
    model_config = ConfigDict(defer_build=True)

    KIND: ClassVar[str]
    """Begins the file's name, so it is part of the format."""


T = TypeVar("T", bound=ModelRecord)


class ModelRecords:
    """Small files, each named by its kind and a key, and safe to share between processes."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "models"

    def path(self, kind: str, *key: object) -> Path:
        digest = hashlib.sha256(json.dumps(key).encode()).hexdigest()[:24]
        return self.folder / f"v{FORMAT}" / f"{kind}-{digest}"

    def read(self, kind: type[T], *key: object) -> T | None:
        """None if the record is absent or damaged."""
        try:
            return kind.model_validate_json(self.path(kind.KIND, *key).read_bytes())
        except (OSError, ValueError):
            return None

    def write(self, record: ModelRecord, *key: object) -> None:
        with replacing(self.path(record.KIND, *key)) as draft:
            draft.write_bytes(record.model_dump_json().encode())

    @contextmanager
    def lock(self, *key: object) -> Iterator[None]:
        """Lets one process do a slow job while the others wait for its result."""
        from filelock import FileLock

        lock = FileLock(self.path("lock", *key))
        try:
            lock.acquire()
        except OSError as error:
            raise SkytallyError(
                f"Cannot write to {self.folder}: {error.strerror}. "
                "Set SKYTALLY_HOME to a writable folder with free space."
            ) from error
        try:
            yield
        finally:
            lock.release()
