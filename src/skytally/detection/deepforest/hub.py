"""Checkpoints from the Hugging Face Hub, held at the revision first seen until asked to update."""

from __future__ import annotations

import logging
import os
import re
import threading
import time
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from skytally.detection.deepforest.checkpoint import (
    CONFIG_FILE,
    TENSOR_FILE,
    AnyCheckpoint,
    file_sha256,
    read_checkpoint,
)
from skytally.detection.deepforest.records import Records
from skytally.errors import InputError, WeightsUnavailableError

if TYPE_CHECKING:
    from huggingface_hub import HfFileMetadata

log = logging.getLogger(__name__)

PATIENCE_S = 3.0
"""How long the hub has to give its first answer."""
RETRY_AFTER_S = 6 * 3600
"""How long a failure spares later questions the wait."""

_EVERY_MODEL = "*"


class HubError(WeightsUnavailableError):
    def __init__(self, hub_id: str, cause: str, missing: bool = False) -> None:
        super().__init__(
            f"{hub_id} is not on this machine, and {cause}. Run `skytally models pull` where the "
            "hub can be reached, or give a checkpoint folder with --weights."
        )
        self.cause = cause
        self.missing = missing
        """The hub answered that it has no such checkpoint."""


class _Pin(BaseModel):
    revision: str
    folder: Path
    """Relative to the models folder if it is inside, so that a home can be copied."""


class _Failure(BaseModel):
    cause: str
    at: float


class Hub:
    """A hub id is ``owner/name``, or ``owner/name@revision``."""

    def __init__(self, records: Records, *, offline: bool = False) -> None:
        self._records = records
        self._offline = offline
        self._endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")

    def revision(self, hub_id: str) -> str | None:
        """The revision in use. It outlasts the files: deleted ones come back the same."""
        pin = self._records.read(_Pin, hub_id)
        return pin.revision if pin else None

    def get(self, hub_id: str, *, insist: bool) -> AnyCheckpoint:
        """Downloads only what is not held. Unless told to insist, a recent failure stands."""
        if checkpoint := self._pinned(hub_id):
            return checkpoint
        if self._offline:
            if checkpoint := self._adopted(hub_id):
                return checkpoint
            raise HubError(hub_id, "it has not been downloaded")
        if not insist and (failure := self._recent_failure(hub_id)):
            raise HubError(hub_id, failure.cause)
        with self._records.lock("hub", hub_id):
            held = self._pinned(hub_id) or self._adopted(hub_id)
            return held or self._download(hub_id, self.revision(hub_id))

    def update(self, hub_id: str) -> AnyCheckpoint:
        """Moves to the hub's newest revision. On any failure the one that is held stays in use."""
        with self._records.lock("hub", hub_id):
            return self._download(hub_id, None)

    def _pinned(self, hub_id: str) -> AnyCheckpoint | None:
        pin = self._records.read(_Pin, hub_id)
        if pin is None or not (self._records.folder / pin.folder / TENSOR_FILE).is_file():
            return None
        try:
            return read_checkpoint(hub_id, self._records.folder / pin.folder, pin.revision)
        except InputError as error:
            raise InputError(f"{error} `skytally models update` downloads it afresh.") from error

    def _adopted(self, hub_id: str) -> AnyCheckpoint | None:
        """Whoever has run DeepForest itself has its weights in the shared cache already."""
        from huggingface_hub import try_to_load_from_cache

        repository, _, revision = hub_id.partition("@")
        wanted = self.revision(hub_id) or revision or None
        tensors = try_to_load_from_cache(repository, TENSOR_FILE, revision=wanted)
        if isinstance(tensors, str) and Path(tensors).with_name(CONFIG_FILE).is_file():
            return self._pin(hub_id, Path(tensors).parent)
        return None

    def _pin(self, hub_id: str, snapshot: Path) -> AnyCheckpoint:
        checkpoint = read_checkpoint(hub_id, snapshot, snapshot.name)
        if snapshot.is_relative_to(self._records.folder):
            snapshot = snapshot.relative_to(self._records.folder)
        self._records.write(_Pin(revision=checkpoint.revision, folder=snapshot), hub_id)
        return checkpoint

    def _recent_failure(self, hub_id: str) -> _Failure | None:
        for scope in (hub_id, _EVERY_MODEL):
            failure = self._records.read(_Failure, self._endpoint, scope)
            if failure and 0 <= time.time() - failure.at < RETRY_AFTER_S:
                return failure
        return None

    def _failed(self, hub_id: str, cause: str, scope: str, missing: bool = False) -> HubError:
        self._records.write(_Failure(cause=cause, at=time.time()), self._endpoint, scope)
        return HubError(hub_id, cause, missing)

    def _download(self, hub_id: str, revision: str | None) -> AnyCheckpoint:
        import httpx
        from huggingface_hub import constants, errors

        # Otherwise the client fetches a list of coding agents, to report which one is running it.
        constants.HF_HUB_DISABLE_TELEMETRY = True
        repository, _, named = hub_id.partition("@")
        try:
            remote = self._look_up(repository, revision or named or None)
            snapshot = self._fetch(repository, remote)
        except errors.OfflineModeIsEnabled:
            raise HubError(hub_id, "HF_HUB_OFFLINE is set") from None
        except errors.HfHubHTTPError as error:
            status = error.response.status_code
            cause = f"the hub refused it (HTTP {status})"
            raise self._failed(hub_id, cause, hub_id, missing=status in (401, 404)) from error
        except (TimeoutError, httpx.TimeoutException) as error:
            raise self._failed(hub_id, "the hub did not answer in time", _EVERY_MODEL) from error
        except (httpx.ConnectError, httpx.ProxyError, errors.FileMetadataError) as error:
            raise self._failed(hub_id, "the hub cannot be reached", _EVERY_MODEL) from error
        except (httpx.HTTPError, OSError, RuntimeError) as error:
            detail = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
            cause = f"its download failed ({detail})"
            raise self._failed(hub_id, cause, hub_id) from error
        return self._pin(hub_id, snapshot)

    def _look_up(self, repository: str, revision: str | None) -> HfFileMetadata:
        from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url

        url = hf_hub_url(repository, TENSOR_FILE, revision=revision, endpoint=self._endpoint)
        answer: Future[HfFileMetadata] = Future()

        def ask() -> None:
            try:
                answer.set_result(get_hf_file_metadata(url, timeout=PATIENCE_S))
            except Exception as error:
                answer.set_exception(error)

        # The client's time-out covers neither name resolution nor the sum of several redirects.
        threading.Thread(target=ask, daemon=True).start()
        remote = answer.result(PATIENCE_S)
        if not re.fullmatch(r"[0-9a-f]{40}", remote.commit_hash or ""):
            raise errors.FileMetadataError("The answer is not the hub's: it names no commit.")
        return remote

    def _fetch(self, repository: str, remote: HfFileMetadata) -> Path:
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cache, commit = self._records.folder / "hub", remote.commit_hash

        def download(name: str, again: bool) -> Path:
            return Path(
                hf_hub_download(
                    repository,
                    name,
                    revision=commit,
                    cache_dir=cache,
                    endpoint=self._endpoint,
                    force_download=again,
                )
            )

        def intact(tensors: Path) -> bool:
            # The hub tags a large file with its SHA-256.
            return len(remote.etag or "") != 64 or file_sha256(tensors) == remote.etag

        snapshot = download(CONFIG_FILE, again=True).parent
        earlier = try_to_load_from_cache(repository, TENSOR_FILE, cache, commit)
        if isinstance(earlier, str) and intact(Path(earlier)):
            return snapshot
        log.info("Downloading %s (%.0f MB).", repository, (remote.size or 0) / 1e6)
        tensors = download(TENSOR_FILE, again=isinstance(earlier, str))
        if not intact(tensors):
            tensors.resolve().unlink()
            raise OSError("what arrived does not match the hub's checksum")
        return snapshot
