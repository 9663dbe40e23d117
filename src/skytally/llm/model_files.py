"""Model files on this machine: found, or fetched and converted so that none is ever half there."""

from __future__ import annotations

import hashlib
import json
import logging
import shutil
import sys
from collections.abc import Generator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from skytally import extras
from skytally.domain.events import Progress
from skytally.downloads.child import POLL_S, in_child
from skytally.downloads.failures import HubError
from skytally.downloads.hub import Hub, cached, is_hub_id
from skytally.downloads.records import ModelRecords
from skytally.llm.protocols import ModelError

log = logging.getLogger(__name__)

FORMAT = 1
"""Raise it when a conversion would give other files, so that older ones are not used."""
WEIGHTS = ("*.json", "*.safetensors", "*.txt", "*.jinja", "*.model", "openvino_*")

_INT4_FROM_BYTES = 2e9
"""Under about a billion parameters, four bits ruin a model and save little."""


def is_source(name: str) -> bool:
    return Path(name).expanduser().is_dir() or is_hub_id(name)


class ModelFiles:
    """A source is a folder, ``owner/name`` or ``owner/name@revision``."""

    def __init__(self, home: Path) -> None:
        records = ModelRecords(home)
        self.folder = records.folder / f"language-{FORMAT}"
        self._hub = Hub(records)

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

    def fetch(
        self, source: str, patterns: Sequence[str] = WEIGHTS
    ) -> Generator[Progress, None, Path]:
        if found := self.held(source, patterns):
            return found
        place = self._place("downloads", source, *patterns)
        with (yield from _locked(place, source)):
            if found := self.held(source, patterns):
                return found
            try:
                snapshot = yield from self._hub.download(source, patterns, place)
            except HubError as error:
                raise ModelError(
                    f"{source} is not on this machine and could not be downloaded ({error}). Run "
                    "`skytally models pull` where the hub can be reached, or name a folder."
                ) from error
            (place / "almost").write_text(str(snapshot.relative_to(place)), encoding="utf-8")
            (place / "almost").replace(place / "complete")
            return snapshot

    def convert(self, source: str) -> Generator[Progress, None, Path]:
        """The model in OpenVINO's format. A download that served only for that is then removed."""
        if found := self.held_converted(source):
            return found
        place = self._place("converted", source)
        with (yield from _locked(place, source)):
            if found := self.held_converted(source):
                return found
            original = yield from self.fetch(source)
            partial = place.with_name(f"{place.name}.partial")
            if (original / "openvino_model.xml").is_file():
                shutil.copytree(original, _emptied(partial))
            else:
                yield from _convert(source, original, partial)
            partial.replace(_emptied(place))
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
    if (folder := cached(hub_id, "config.json")) is None:
        return None
    shards = {"model.safetensors"}
    if (index := folder / "model.safetensors.index.json").is_file():
        shards = set(json.loads(index.read_text(encoding="utf-8"))["weight_map"].values())
    needed = (*shards, "tokenizer.json", "tokenizer_config.json")
    return folder if all((folder / name).is_file() for name in needed) else None


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def _locked(place: Path, source: str) -> Generator[Progress, None, AbstractContextManager[object]]:
    place.parent.mkdir(parents=True, exist_ok=True)
    # A front end may resume this generator on another thread.
    lock = FileLock(f"{place}.lock", thread_local=False)
    while True:
        try:
            return lock.acquire(timeout=POLL_S)
        except Timeout:
            yield Progress("models", f"Waiting for another process that is preparing {source}")


def _convert(source: str, original: Path, partial: Path) -> Generator[Progress, None, None]:
    size = sum(file.stat().st_size for file in original.glob("*.safetensors"))
    if not size:
        raise ModelError(f"{source} holds no .safetensors weights. Name another model.")
    extras.require("local", f"Converting {source}", ModelError)
    bits = 4 if size >= _INT4_FROM_BYTES else 8
    message = f"Converting {source} ({size / 1e9:.1f} GB) to int{bits}"
    log.warning("%s. This happens once, and may take some minutes.", message)
    job = (str(original), str(_emptied(partial)), bits)
    try:
        yield from in_child(lambda: Progress("models", message), _export, *job)
    except ChildProcessError as error:
        _emptied(partial)
        raise ModelError(
            f"{source} could not be converted ({error}). Check the free memory and disk "
            "space, or serve a model and give its address with --llm."
        ) from error
    except BaseException:
        _emptied(partial)
        raise


def _export(source: str, destination: str, bits: int) -> None:
    """Runs in the child."""
    from skytally.detection.openvino_runtime import import_openvino

    import_openvino()
    from optimum.commands.optimum_cli import main as optimum_cli

    # The command, unlike the functions under it, also converts the tokenizer.
    sys.argv = ["optimum-cli", "export", "openvino", "--model", source, destination]
    sys.argv += ["--task", "text-generation-with-past", "--weight-format", f"int{bits}"]
    sys.argv += ["--group-size-fallback", "adjust"] if bits == 4 else []
    optimum_cli()
    if not (Path(destination) / "openvino_tokenizer.xml").is_file():
        raise ValueError("its tokenizer cannot be converted")
