"""The names of numbered classes, from the files in which training tools keep them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from skytally.errors import InputError
from skytally.formats.files import decode, read_bytes

_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels", "labelmap.txt")
_SETTINGS = ("data.yaml", "data.yml", "dataset.yaml", "dataset.yml", "notes.json")


def class_list(labels: Path) -> dict[int, str]:
    """From the nearest such file, beside a file of labels or up to two folders above it."""
    for file in _candidates(labels):
        if file != labels and file.is_file() and (names := _names_in(file)):
            return names
    return _from_any_dataset_file(labels)


def _from_any_dataset_file(labels: Path) -> dict[int, str]:
    """Ultralytics' may have any name, and lies above the folder called ``labels``."""
    folders = labels.absolute().parents[:3]
    above = [upper for lower, upper in pairwise(folders) if lower.name == "labels"]
    above += folders[2:] if folders[0].name == "labels" else ()
    lists: list[dict[int, str]] = []
    for file in (file for folder in above for file in folder.glob("*.y*ml") if file.is_file()):
        with suppress(InputError):
            lists += filter(None, [_names_in(file)])
    return lists[0] if lists and all(one == lists[0] for one in lists) else {}


def _candidates(labels: Path) -> Iterator[Path]:
    for folder in labels.absolute().parents[:3]:
        yield from (folder / name for name in (*_LISTS, *_SETTINGS))


def _names_in(file: Path) -> dict[int, str]:
    import yaml

    text = decode(read_bytes(file))
    if file.name in _LISTS:
        return dict(enumerate(line.strip() for line in text.rstrip().splitlines()))
    try:
        if file.suffix == ".json":  # Label Studio's
            return {int(one["id"]): str(one["name"]) for one in json.loads(text)["categories"]}
        names = yaml.safe_load(text)["names"]
        pairs = names.items() if isinstance(names, dict) else enumerate(names)
        return {int(number): str(name) for number, name in pairs}
    except (KeyError, TypeError):
        return {}  # a file of the same name, for something else
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{file.name}, which names the classes, is malformed.") from error
