"""Checkpoints from the hub, pinned to a known revision or the first seen, until asked to update."""

from __future__ import annotations

from pathlib import Path

from skytally.detection.deepforest.checkpoint import (
    CONFIG_FILE,
    TENSOR_FILE,
    AnyCheckpoint,
    read_checkpoint,
)
from skytally.domain.events import finished
from skytally.downloads.failures import HubError
from skytally.downloads.hub import CONNECT_S, Hub, cached
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.errors import InputError, WeightsUnavailableError

BRIEF_CONNECT_S = 5.0
"""For ``auto``, so that a count with no network soon goes on with a bundled model."""
KNOWN_REVISIONS = {"weecology/deepforest-tree": "cc21436bc5d572dde8ff5f93c1e71a32f563cace"}
"""The one that DeepForest's own benchmark test names. It names none for its other models."""


class NotDownloadedError(WeightsUnavailableError):
    def __init__(self, hub_id: str, failure: HubError, offer: str = "") -> None:
        remedy = (
            "Run `skytally models pull` where the hub can be reached"
            if failure.lasting
            else "Try again in a few minutes"
        )
        super().__init__(
            f"{hub_id} is not on this machine, and {failure}. {remedy}, or give a checkpoint "
            f"folder with --weights. {offer}".strip()
        )
        self.failure = failure


class _Pin(ModelRecord):
    KIND = "pin"
    revision: str
    folder: Path
    """Relative to the models folder if it is inside, so that a home can be copied."""


class PinnedCheckpoints:
    def __init__(self, records: ModelRecords, *, offline: bool = False) -> None:
        self._records = records
        self._offline = offline
        self._hub = Hub(records)

    def is_held(self, hub_id: str) -> bool:
        return self._records.read(_Pin, hub_id) is not None

    def revision(self, hub_id: str) -> str | None:
        """The revision in use. It outlasts the files: deleted ones come back the same."""
        pin = self._records.read(_Pin, hub_id)
        return pin.revision if pin else KNOWN_REVISIONS.get(hub_id)

    def get(self, hub_id: str, *, retry: bool) -> AnyCheckpoint:
        """Downloads only what is not here. Unless told to retry, a recent failure stands."""
        if checkpoint := self._pinned(hub_id):
            return checkpoint
        if self._offline:
            if checkpoint := self._from_shared_cache(hub_id):
                return checkpoint
            raise NotDownloadedError(hub_id, HubError("it has not been downloaded", "unreachable"))
        if not retry and (failure := self._hub.standing_failure(hub_id)):
            raise NotDownloadedError(hub_id, failure)
        with self._records.lock("hub", hub_id):
            found = self._pinned(hub_id) or self._from_shared_cache(hub_id)
            connect_s = CONNECT_S if retry else BRIEF_CONNECT_S
            return found or self._download(hub_id, self.revision(hub_id), connect_s)

    def settled(self, hub_id: str, *, retry: bool) -> bool:
        """Whether ``get`` would succeed or fail without calling the hub."""
        failed = not retry and self._hub.standing_failure(hub_id)
        return bool(self._offline or failed or self._pinned(hub_id))

    def update(self, hub_id: str) -> AnyCheckpoint:
        """Moves to the hub's newest revision. On any failure the pinned one stays in use."""
        with self._records.lock("hub", hub_id):
            return self._download(hub_id, None, CONNECT_S)

    def _pinned(self, hub_id: str) -> AnyCheckpoint | None:
        pin = self._records.read(_Pin, hub_id)
        if pin is None or not (self._records.folder / pin.folder / TENSOR_FILE).is_file():
            return None
        try:
            return read_checkpoint(hub_id, self._records.folder / pin.folder, pin.revision)
        except InputError as error:
            raise InputError(f"{error} `skytally models update` downloads it afresh.") from error

    def _from_shared_cache(self, hub_id: str) -> AnyCheckpoint | None:
        """Whoever has run DeepForest itself has its weights already."""
        snapshot = cached(hub_id, TENSOR_FILE, self.revision(hub_id))
        if snapshot and (snapshot / CONFIG_FILE).is_file():
            return self._pin(hub_id, snapshot)
        return None

    def _download(self, hub_id: str, revision: str | None, connect_s: float) -> AnyCheckpoint:
        steps = self._hub.download(
            hub_id,
            (TENSOR_FILE, CONFIG_FILE),
            self._records.folder / "hub",
            revision=revision,
            connect_s=connect_s,
            stoppable=False,
        )
        try:
            return self._pin(hub_id, finished(steps, lambda _: None))
        except HubError as error:
            raise NotDownloadedError(hub_id, error) from error

    def _pin(self, hub_id: str, snapshot: Path) -> AnyCheckpoint:
        checkpoint = read_checkpoint(hub_id, snapshot, snapshot.name)
        if snapshot.is_relative_to(self._records.folder):
            snapshot = snapshot.relative_to(self._records.folder)
        self._records.write(_Pin(revision=checkpoint.revision, folder=snapshot), hub_id)
        return checkpoint
