"""The client of the Hugging Face Hub. A hub id is ``owner/name`` or ``owner/name@revision``.

    steps = Hub(records).download("lab/oaks", ["model.safetensors", "config.json"], cache)
    snapshot = finished(steps, report)

A download may be cut short, so the caller marks a snapshot as usable only once it is returned.
"""

from __future__ import annotations

import hashlib
import logging
import os
import re
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from skytally.domain.events import Progress
from skytally.downloads.child import POLL_S, first_line, in_background, in_child
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.errors import SkytallyError

log = logging.getLogger(__name__)

FIRST_ANSWER_S = 20.0
STALLED_S = 330.0
RETRY_AFTER_S = 6 * 3600
"""How long a failure spares later questions the wait."""

_EVERY_MODEL = "*"
_NAME = r"\w(?:[\w.-]{0,94}\w)?"
_HUB_ID = re.compile(rf"(?!.*(?:--|\.\.)){_NAME}/{_NAME}(?<!\.git)(@[\w./-]+)?", re.ASCII)
_TOO_SLOW = "the hub did not answer in time"


class HubError(SkytallyError):
    """The message is a clause that gives the cause. The caller knows the remedy."""

    def __init__(self, cause: str, *, missing: bool = False, unreachable: bool = False) -> None:
        super().__init__(cause)
        self.missing = missing
        """The hub answered that it has no such model."""
        self.unreachable = unreachable
        """Any other model would fail too."""


class _Failure(ModelRecord):
    KIND = "failure"
    cause: str
    at: float


class _Listing(NamedTuple):
    commit: str
    checksums: dict[str, str | None]
    """By file. The hub has the SHA-256 of large files only."""
    size: int
    """In bytes, or 0: a mirror of the hub may not give sizes."""


class Hub:
    def __init__(self, records: ModelRecords) -> None:
        self._records = records
        self._endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")

    def recent_failure(self, hub_id: str) -> str | None:
        """Why this model, or the whole hub, could not be had in the last few hours."""
        for scope in (hub_id, _EVERY_MODEL):
            failure = self._records.read(_Failure, self._endpoint, scope)
            if failure and 0 <= time.time() - failure.at < RETRY_AFTER_S:
                return failure.cause
        return None

    def download(
        self,
        hub_id: str,
        files: Sequence[str],
        cache: Path,
        *,
        revision: str | None = None,
        first_answer_s: float = FIRST_ANSWER_S,
        stoppable: bool = True,
    ) -> Generator[Progress, None, Path]:
        """The folder of one revision's ``files``: patterns, or names with the weights first.

        A download that need not be ``stoppable`` stays in this process, with the library's bar.
        """
        from huggingface_hub import constants

        # Otherwise the client fetches a list of coding agents, to report which one is running it.
        constants.HF_HUB_DISABLE_TELEMETRY = True
        repository, _, named = hub_id.partition("@")
        with self._remembering_failure(hub_id):
            commit, checksums, size = yield from _within(
                first_answer_s,
                lambda: self._look_up(repository, revision or named or None, files, first_answer_s),
                Progress("models", f"Downloading {hub_id} (MB)"),
            )
            if not all(cached(repository, name, commit, cache) for name in checksums):
                log.warning("Downloading %s%s.", hub_id, f" ({size / 1e6:.0f} MB)" if size else "")
            job = (self._endpoint, repository, commit, checksums, str(cache))
            if stoppable:
                with _explained():
                    yield from in_child(_Watch(hub_id, cache, size), _transfer, *job)
            else:
                _transfer(*job)
            if (snapshot := cached(repository, next(iter(checksums)), commit, cache)) is None:
                raise HubError("its files were removed as they arrived")
            return snapshot

    @contextmanager
    def _remembering_failure(self, hub_id: str) -> Iterator[None]:
        from huggingface_hub import constants

        try:
            yield
        except HubError as error:
            if not constants.HF_HUB_OFFLINE:
                scope = _EVERY_MODEL if error.unreachable else hub_id
                with suppress(SkytallyError):  # a full disk must not hide the cause
                    failure = _Failure(cause=str(error), at=time.time())
                    self._records.write(failure, self._endpoint, scope)
            raise

    def _look_up(
        self, repository: str, revision: str | None, files: Sequence[str], timeout: float
    ) -> _Listing:
        from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url
        from huggingface_hub.utils import filter_repo_objects  # type: ignore[attr-defined]

        checksums: dict[str, str | None]
        if any("*" in pattern for pattern in files):
            from huggingface_hub import HfApi  # slow, and a count does not need it

            model = HfApi(self._endpoint).model_info(
                repository, revision=revision, files_metadata=True, timeout=timeout
            )
            listed = {file.rfilename: file for file in model.siblings or ()}
            # A star also matches a slash, and folders hold the same weights in other formats.
            names = filter_repo_objects(listed, allow_patterns=list(files), ignore_patterns="*/*")
            wanted = [listed[name] for name in names]
            checksums = {file.rfilename: file.lfs.sha256 if file.lfs else None for file in wanted}
            commit, size = model.sha, sum(file.size or 0 for file in wanted)
        else:
            url = hf_hub_url(repository, files[0], revision=revision, endpoint=self._endpoint)
            weights = get_hf_file_metadata(url, timeout=timeout)
            checksums = dict.fromkeys(files)
            checksums[files[0]] = weights.etag if len(weights.etag or "") == 64 else None
            commit, size = weights.commit_hash, weights.size or 0
        if not commit or not re.fullmatch(r"[0-9a-f]{40}", commit):
            raise errors.FileMetadataError("The answer is not the hub's: it names no commit.")
        if not any(name.endswith((".safetensors", ".onnx", ".xml")) for name in checksums):
            raise HubError("the hub has no such weights in a safe format")
        return _Listing(commit, checksums, size)


def is_hub_id(name: str) -> bool:
    return bool(_HUB_ID.fullmatch(name))


def cached(
    hub_id: str, file: str, revision: str | None = None, cache: Path | None = None
) -> Path | None:
    """The snapshot that holds a file, by default in the cache that other programs share."""
    from huggingface_hub import try_to_load_from_cache

    repository, _, named = hub_id.partition("@")
    found = try_to_load_from_cache(repository, file, cache, revision or named or None)
    return Path(found).parents[file.count("/")] if isinstance(found, str) else None


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def size_of(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # a download renames its files as it goes
                total += Path(parent, name).lstat().st_size
    return total


def _within(
    seconds: float, ask: Callable[[], _Listing], doing: Progress
) -> Generator[Progress, None, _Listing]:
    """The client's time-out covers neither name resolution nor the sum of several redirects."""
    deadline, answer = time.monotonic() + seconds, in_background(ask)
    while wait([answer], POLL_S).not_done and time.monotonic() < deadline:
        yield doing
    with _explained():
        return answer.result(0)


class _Watch:
    """Tells a child's progress from the size of its folder, and gives up if that stands still."""

    def __init__(self, hub_id: str, folder: Path, total: int) -> None:
        self._hub_id, self._folder, self._total = hub_id, folder, total
        self._done, self._moved_at = 0, time.monotonic()

    def __call__(self) -> Progress:
        if (size := size_of(self._folder)) != self._done:
            self._done, self._moved_at = size, time.monotonic()
        if time.monotonic() - self._moved_at > STALLED_S:
            raise HubError(_TOO_SLOW)
        total = self._total
        megabytes = (min(size, total) // 10**6, total // 10**6) if total else (None, None)
        return Progress("models", f"Downloading {self._hub_id} (MB)", *megabytes)


@contextmanager
def _explained() -> Iterator[None]:
    import httpx
    from huggingface_hub import errors

    try:
        yield
    except HubError:
        raise
    except ChildProcessError as error:  # the child has explained it
        raise HubError(str(error)) from error
    except errors.OfflineModeIsEnabled:
        raise HubError("HF_HUB_OFFLINE is set") from None
    except errors.HfHubHTTPError as error:
        status = error.response.status_code
        cause = f"the hub refused it (HTTP {status})"
        raise HubError(cause, missing=status in (401, 404)) from error
    except (TimeoutError, httpx.TimeoutException) as error:
        raise HubError(_TOO_SLOW, unreachable=True) from error
    except (httpx.ConnectError, httpx.ProxyError, errors.FileMetadataError) as error:
        raise HubError("the hub cannot be reached", unreachable=True) from error
    except Exception as error:
        raise HubError(f"its download failed ({first_line(error)})") from error


@_explained()
def _transfer(
    endpoint: str, repository: str, commit: str, checksums: dict[str, str | None], cache: str
) -> None:
    """Fetches what is absent or damaged. The library retries and resumes a cut transfer."""
    from huggingface_hub import hf_hub_download

    for name, checksum in checksums.items():
        earlier = cached(repository, name, commit, Path(cache))
        # Damage to a settings file cannot be seen, and it costs little to fetch it again.
        if earlier and not name.endswith(".json") and _intact(earlier / name, checksum):
            continue
        arrived = hf_hub_download(
            repository,
            name,
            revision=commit,
            cache_dir=cache,
            endpoint=endpoint,
            force_download=bool(earlier),
        )
        if not _intact(Path(arrived), checksum):
            Path(arrived).resolve().unlink()
            raise OSError("what arrived does not match the hub's checksum")


def _intact(file: Path, checksum: str | None) -> bool:
    return checksum is None or file_sha256(file) == checksum
