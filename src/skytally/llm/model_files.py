"""Model files on this machine: found, or fetched and converted so that none is ever half there."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from skytally.domain.events import Progress
from skytally.llm.protocols import ModelError

log = logging.getLogger(__name__)

FORMAT = 1
"""Raise it when a conversion would give other files, so that older ones are not used."""
WEIGHTS = ("*.json", "*.safetensors", "*.txt", "*.jinja", "*.model", "openvino_*")
FIRST_ANSWER_S = 20.0
STALLED_S = 330.0

_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*(@[\w.-]+)?")
_POLL_S = 0.25
_INT4_FROM_BYTES = 2e9
"""Under about a billion parameters, four bits ruin a model and save little."""

Steps = Generator[Progress, None, Path]


def is_source(name: str) -> bool:
    return Path(name).expanduser().is_dir() or bool(_HUB_ID.fullmatch(name))


def size_of(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            try:
                total += Path(parent, name).stat().st_size
            except OSError:  # a download renames its files as it goes
                continue
    return total


class ModelFiles:
    """A source is a folder, ``owner/name`` or ``owner/name@revision``."""

    def __init__(self, home: Path) -> None:
        self.folder = home / "models" / f"language-{FORMAT}"

    def held(self, source: str, patterns: Sequence[str] = WEIGHTS) -> Path | None:
        """The published files, if they are all here. Uses no network."""
        if (given := Path(source).expanduser()).is_dir():
            return given
        place = self._place("downloads", source, *patterns)
        if (place / "complete").is_file():
            return place / (place / "complete").read_text(encoding="utf-8")
        return _in_shared_cache(source) if patterns == WEIGHTS else None

    def held_converted(self, source: str) -> Path | None:
        candidates = (Path(source).expanduser(), self._place("converted", source))
        return next((path for path in candidates if (path / "openvino_model.xml").is_file()), None)

    def fetch(self, source: str, patterns: Sequence[str] = WEIGHTS) -> Steps:
        if found := self.held(source, patterns):
            return found
        place = self._place("downloads", source, *patterns)
        with (yield from _turn_at(place, source)):
            if found := self.held(source, patterns):
                return found
            snapshot = yield from _download(source, place, patterns)
            (place / "almost").write_text(str(snapshot.relative_to(place)), encoding="utf-8")
            (place / "almost").replace(place / "complete")
            return snapshot

    def convert(self, source: str) -> Steps:
        """The model in OpenVINO's format. A download that served only for that is then removed."""
        if found := self.held_converted(source):
            return found
        place = self._place("converted", source)
        with (yield from _turn_at(place, source)):
            if found := self.held_converted(source):
                return found
            original = yield from self.fetch(source)
            if (original / "openvino_model.xml").is_file():
                shutil.copytree(original, _emptied(place.with_name(f"{place.name}.partial")))
            else:
                yield from _convert(source, original, place.with_name(f"{place.name}.partial"))
            place.with_name(f"{place.name}.partial").replace(_emptied(place))
            _emptied(self._place("downloads", source, *WEIGHTS))
            return place

    def _place(self, kind: str, source: str, *more: str) -> Path:
        identity = [source, *more]
        if (given := Path(source).expanduser()).is_dir():
            # New weights in the same folder are another model.
            files = sorted(given.glob("*.safetensors"))
            identity = [str(given.resolve()), *(str(file.stat().st_mtime_ns) for file in files)]
        digest = hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:10]
        return self.folder / kind / f"{Path(source).name[:40]}-{digest}"


def _in_shared_cache(hub_id: str) -> Path | None:
    """Whoever has run the model with transformers has it already."""
    from huggingface_hub import try_to_load_from_cache

    repository, _, revision = hub_id.partition("@")
    config = try_to_load_from_cache(repository, "config.json", revision=revision or None)
    if not isinstance(config, str):
        return None
    folder, shards = Path(config).parent, {"model.safetensors"}
    if (index := folder / "model.safetensors.index.json").is_file():
        shards = set(json.loads(index.read_text(encoding="utf-8"))["weight_map"].values())
    needed = (*shards, "tokenizer.json", "tokenizer_config.json")
    return folder if all((folder / name).is_file() for name in needed) else None


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def _turn_at(place: Path, source: str) -> Generator[Progress, None, AbstractContextManager[object]]:
    place.parent.mkdir(parents=True, exist_ok=True)
    # A front end may resume this generator on another thread.
    lock = FileLock(f"{place}.lock", thread_local=False)
    while True:
        try:
            return lock.acquire(timeout=_POLL_S)
        except Timeout:
            yield Progress("models", f"Waiting for another process that is preparing {source}")


def _download(source: str, place: Path, patterns: Sequence[str]) -> Steps:
    done, moved_at, total = 0, time.monotonic(), None
    with _Worker.started("download", source, str(place), *patterns) as worker:
        while worker.busy():
            if total is None and worker.lines():
                total = int(worker.lines()[0])
                # A mirror of the hub may not give sizes.
                log.warning(
                    "Downloading %s%s.", source, f" ({total / 1e6:.0f} MB)" if total else ""
                )
            if (size := size_of(place)) != done:
                done, moved_at = size, time.monotonic()
            if time.monotonic() - moved_at > (FIRST_ANSWER_S if total is None else STALLED_S):
                raise _unavailable(source, "the hub did not answer in time")
            megabytes = (min(done, total) // 10**6, total // 10**6) if total else (None, None)
            yield Progress("models", f"Downloading {source} (MB)", *megabytes)
        if cause := worker.failure():
            raise _unavailable(source, cause)
        return Path(worker.lines()[-1])


def _unavailable(source: str, cause: str) -> ModelError:
    return ModelError(
        f"{source} is not on this machine and could not be downloaded ({cause}). Run "
        "`skytally models pull` where the hub can be reached, or name a folder."
    )


def _convert(source: str, original: Path, partial: Path) -> Generator[Progress, None, None]:
    size = sum(file.stat().st_size for file in original.glob("*.safetensors"))
    if not size:
        raise ModelError(f"{source} holds no .safetensors weights. Name another model.")
    bits = 4 if size >= _INT4_FROM_BYTES else 8
    message = f"Converting {source} ({size / 1e9:.1f} GB) to int{bits}"
    log.warning("%s. This happens once, and may take some minutes.", message)
    try:
        with _Worker.started("convert", str(original), str(_emptied(partial)), str(bits)) as worker:
            while worker.busy():
                yield Progress("models", message)
            if cause := worker.failure():
                raise ModelError(
                    f"{source} could not be converted ({cause}). Check the free memory and disk "
                    "space, or serve a model and give its address with --llm."
                )
    except BaseException:
        _emptied(partial)
        raise


class _Worker:
    def __init__(self, process: subprocess.Popen[bytes], scratch: Path) -> None:
        self._process, self._scratch = process, scratch

    @classmethod
    @contextmanager
    def started(cls, *arguments: str) -> Iterator[_Worker]:
        # -P keeps the working folder, which may hold anything, off the import path.
        command = [sys.executable, "-P", "-m", "skytally.llm.worker", *arguments]
        with tempfile.TemporaryDirectory(prefix="skytally-") as scratch:
            quiet = {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_PROGRESS_BARS": "1"}
            env = {**os.environ, **quiet, "TMPDIR": scratch, "PYTHONIOENCODING": "utf-8"}
            with Path(scratch, "out").open("wb") as out, Path(scratch, "err").open("wb") as err:
                process = subprocess.Popen(
                    command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=env
                )
            try:
                yield cls(process, Path(scratch))
            finally:
                process.kill()
                process.wait()

    def busy(self) -> bool:
        try:
            self._process.wait(_POLL_S)
        except subprocess.TimeoutExpired:
            return True
        return False

    def lines(self, stream: str = "out") -> list[str]:
        return (self._scratch / stream).read_text("utf-8", "replace").strip().splitlines()

    def failure(self) -> str | None:
        if self._process.returncode < 0:
            return "the system ended it, perhaps for lack of memory"
        if self._process.returncode:
            log.debug("%s", "\n".join(self.lines("err")))
            return "".join(self.lines("err")[-1:]).rstrip(".")[:300] or "no cause was given"
        return None
