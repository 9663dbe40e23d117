"""The folder beside the output that holds a run until it is finished."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from skytally.errors import InputError, SkytallyError
from skytally.formats.files import require_unused

_STATE, _DRAFT, _LOCK = "state.safetensors", "skytally-draft", "skytally.lock"


@dataclass(frozen=True)
class Workspace:
    output: Path

    @classmethod
    def beside(cls, output: Path) -> Workspace:
        """Refuses an output that holds anything."""
        require_unused(output, "To go on training a finished model, name it with --weights.")
        return cls(output.resolve())

    @property
    def folder(self) -> Path:
        return self.output.with_name(f"{self.output.name}.unfinished")

    @property
    def state(self) -> Path:
        return self.folder / _STATE

    @contextmanager
    def occupied(self) -> Iterator[None]:
        """For one run at a time. Afterwards the folder stays only if there is a run to resume."""
        lock = FileLock(self.folder / _LOCK)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=0)
        except Timeout:
            raise InputError(
                f"Another run is training {self.output}. Wait, or change -o."
            ) from None
        except OSError as error:
            raise InputError(f"Cannot write {self.folder}: {error.strerror}.") from error
        try:
            yield
        finally:
            shutil.rmtree(self.folder / _DRAFT, ignore_errors=True)
            lock.release()
            with suppress(OSError):
                # A run that was killed while saving leaves one of these.
                for scrap in self.folder.glob(".skytally-*"):
                    scrap.unlink()
                (self.folder / _LOCK).unlink(missing_ok=True)
                self.folder.rmdir()

    @contextmanager
    def publishing(self) -> Iterator[Path]:
        """An empty folder that becomes the output, whole, once it is written without error."""
        draft = self.folder / _DRAFT
        shutil.rmtree(draft, ignore_errors=True)
        try:
            draft.mkdir()
            yield draft
            if self.output.is_dir():
                self.output.rmdir()  # which fails if anything has been put there since
            draft.rename(self.output)
        except OSError as error:
            raise SkytallyError(
                f"Cannot write {self.output}: {error.strerror or error}. The training is kept, so "
                "put that right and run the same command again."
            ) from error
        self.state.unlink(missing_ok=True)
