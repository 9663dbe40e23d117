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
import socket
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from skytally.domain.events import Progress
from skytally.downloads.child import POLL_S, in_background, in_child
from skytally.downloads.failures import TOO_SLOW, UNREACHABLE, HubError, Patience
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.downloads.retrying import pausing
from skytally.downloads.telemetry import switch_off_telemetry
from skytally.errors import SkytallyError

log = logging.getLogger(__name__)

CONNECT_S = 20.0
ANSWER_S = 60.0
"""For a hub that has been reached. It is then slow, and not absent."""
STALLED_S = 330.0
REFUSAL_STANDS_S = 6 * 3600
OUTAGE_STANDS_S = 60.0
"""In one process only, so that the several models of one question share a wait."""

_NAME = r"\w(?:[\w.-]{0,94}\w)?"
_HUB_ID = re.compile(rf"(?!.*(?:--|\.\.)){_NAME}/{_NAME}(?<!\.git)(@[\w./-]+)?", re.ASCII)


class _Refusal(ModelRecord):
    KIND = "refusal"  # not "failure": such records may hold a time-out, and are never read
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
        self._outage: tuple[float, HubError] | None = None

    def standing_failure(self, hub_id: str) -> HubError | None:
        """The hub's recent refusal of this model, or its trouble of a moment ago."""
        refusal = self._records.read(_Refusal, self._endpoint, hub_id)
        if refusal and 0 <= time.time() - refusal.at < REFUSAL_STANDS_S:
            return HubError(refusal.cause, "refused")
        if self._outage and time.monotonic() - self._outage[0] < OUTAGE_STANDS_S:
            return self._outage[1]
        return None

    def download(
        self,
        hub_id: str,
        files: Sequence[str],
        cache: Path,
        *,
        revision: str | None = None,
        connect_s: float = CONNECT_S,
        stoppable: bool = True,
    ) -> Generator[Progress, None, Path]:
        """The folder of one revision's ``files``: patterns, or names with the weights first.

        A download that need not be ``stoppable`` stays in this process, with the library's bar.
        """
        switch_off_telemetry()
        repository, _, named = hub_id.partition("@")
        look_up = partial(self._look_up, repository, revision or named or None, files)
        doing = Progress("models", f"Downloading {hub_id} (MB)")
        with self._remembering_failure(hub_id):
            commit, checksums, size = yield from self._listing(look_up, connect_s, doing)
            if not all(cached(repository, name, commit, cache) for name in checksums):
                log.warning("Downloading %s%s.", hub_id, f" ({size / 1e6:.0f} MB)" if size else "")
            job = (self._endpoint, repository, commit, checksums, str(cache))
            if stoppable:
                try:
                    yield from in_child(_Watch(hub_id, cache, size), _transfer, *job)
                except ChildProcessError as error:  # the child has explained it
                    raise HubError(str(error)) from error
            else:
                _transfer(*job)
            if (snapshot := cached(repository, next(iter(checksums)), commit, cache)) is None:
                raise HubError("its files were removed as they arrived")
            return snapshot

    @contextmanager
    def _remembering_failure(self, hub_id: str) -> Iterator[None]:
        self._outage = None
        try:
            yield
        except HubError as error:
            if error.kind in ("refused", "missing"):
                with suppress(SkytallyError):  # a full disk must not hide the cause
                    refusal = _Refusal(cause=str(error), at=time.time())
                    self._records.write(refusal, self._endpoint, hub_id)
            elif error.kind in ("unreachable", "busy"):
                self._outage = (time.monotonic(), error)
            raise

    def _listing(
        self, ask: Callable[[], _Listing], connect_s: float, doing: Progress
    ) -> Generator[Progress, None, _Listing]:
        patience = Patience()
        while True:
            try:
                return (yield from self._answered(ask, connect_s, doing))
            except Exception as error:
                pause = patience.pause_after(error, reached=False)
            yield from pausing(pause, Progress("models", "Waiting for the busy hub"))

    def _answered(
        self, ask: Callable[[], _Listing], connect_s: float, doing: Progress
    ) -> Generator[Progress, None, _Listing]:
        """The client's time-out cannot tell a slow hub from no network, so a connection does."""
        began, answer, connection = time.monotonic(), in_background(ask), None
        while wait([answer], POLL_S).not_done:
            connection = connection or in_background(partial(_connect, self._endpoint, connect_s))
            waited = time.monotonic() - began
            if waited > connect_s and (not connection.done() or connection.exception()):
                raise HubError(UNREACHABLE, "unreachable")
            if waited > ANSWER_S:
                raise HubError(TOO_SLOW, "busy")
            yield doing
        return answer.result()

    def _look_up(self, repository: str, revision: str | None, files: Sequence[str]) -> _Listing:
        from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url
        from huggingface_hub.utils import filter_repo_objects  # type: ignore[attr-defined]

        timeout = 2 * ANSWER_S  # only ends a thread that has been given up on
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
            raise HubError("the hub has no such weights in a safe format", "refused")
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


def _connect(endpoint: str, timeout: float) -> None:
    """To the first machine that a request goes to: the hub, or the proxy for it. Sends nothing."""
    from urllib.request import getproxies, proxy_bypass

    first, proxies = urlsplit(endpoint), getproxies()
    proxy = proxies.get(first.scheme) or proxies.get("all")
    if proxy and not proxy_bypass(first.hostname or ""):
        first = urlsplit(proxy if "://" in proxy else f"http://{proxy}")
    port = first.port or (443 if first.scheme == "https" else 80)
    socket.create_connection((first.hostname, port), timeout).close()


class _Watch:
    """Tells a child's progress from the size of its folder, and gives up if that stands still."""

    def __init__(self, hub_id: str, folder: Path, total: int) -> None:
        self._hub_id, self._folder, self._total = hub_id, folder, total
        self._done, self._moved_at = 0, time.monotonic()

    def __call__(self) -> Progress:
        if (size := size_of(self._folder)) != self._done:
            self._done, self._moved_at = size, time.monotonic()
        if time.monotonic() - self._moved_at > STALLED_S:
            raise HubError(TOO_SLOW, "busy")
        total = self._total
        megabytes = (min(size, total) // 10**6, total // 10**6) if total else (None, None)
        return Progress("models", f"Downloading {self._hub_id} (MB)", *megabytes)


def _transfer(
    endpoint: str, repository: str, commit: str, checksums: dict[str, str | None], cache: str
) -> None:
    """Fetches what is absent or damaged."""
    patience = Patience()
    while True:
        try:
            return _fetch(endpoint, repository, commit, checksums, cache)
        except Exception as error:
            time.sleep(patience.pause_after(error, reached=True))


def _fetch(
    endpoint: str, repository: str, commit: str, checksums: dict[str, str | None], cache: str
) -> None:
    """The library resumes a cut transfer."""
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
            etag_timeout=ANSWER_S,
            force_download=bool(earlier),
        )
        if not _intact(Path(arrived), checksum):
            Path(arrived).resolve().unlink()
            raise OSError("what arrived does not match the hub's checksum")


def _intact(file: Path, checksum: str | None) -> bool:
    return checksum is None or file_sha256(file) == checksum
