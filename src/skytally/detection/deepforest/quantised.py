"""Makes a checkpoint's int8 graphs once, and keeps them."""

from __future__ import annotations

import hashlib
import logging
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from skytally.detection.deepforest.checkpoint import AnyCheckpoint
from skytally.detection.deepforest.graphs import Graph
from skytally.detection.deepforest.machine import fingerprint
from skytally.detection.openvino_runtime import import_openvino
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.formats.files import replacing

log = logging.getLogger(__name__)


class _Quantised(ModelRecord):
    KIND = "quantised"
    files: dict[str, str]
    """The SHA-256 of each graph's topology file and then its weights file, by name."""


def stored_graphs(
    checkpoint: AnyCheckpoint, records: ModelRecords, make: Callable[[], Sequence[Graph]]
) -> list[Graph]:
    """The graphs kept for this checkpoint, made first if they are absent or damaged."""
    key = (checkpoint.revision, fingerprint("openvino"))
    folder = records.path("int8", *key)
    with records.lock("int8", *key):
        contents = _intact(folder, records.read(_Quantised, *key))
        if contents is None:
            log.info("Quantising %s to int8. This is done once.", checkpoint.name)
            files = _serialised(make())
            for name, content in files.items():
                with replacing(folder / name) as draft:
                    draft.write_bytes(content)
            hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
            records.write(_Quantised(files=hashes), *key)
            contents = list(files.values())
    core = import_openvino().Core()
    return [core.read_model(*contents[at : at + 2]) for at in range(0, len(contents), 2)]


def _intact(folder: Path, record: _Quantised | None) -> list[bytes] | None:
    if record is None:
        return None
    try:
        contents = [(folder / name).read_bytes() for name in record.files]
    except OSError:
        return None
    hashes = [hashlib.sha256(content).hexdigest() for content in contents]
    return contents if hashes == list(record.files.values()) else None


def _serialised(graphs: Sequence[Graph]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for number, graph in enumerate(graphs):
            topology = Path(scratch, f"{number}.xml")
            import_openvino().save_model(graph, topology, compress_to_fp16=False)
            files |= {p.name: p.read_bytes() for p in (topology, topology.with_suffix(".bin"))}
    return files
