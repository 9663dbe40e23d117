"""From the labels that a file has to the names of classes."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from skytally.domain.class_words import name_forms
from skytally.domain.classes import (
    ALIVE,
    DEAD,
    STANDARD_LABELS,
    TREE,
    Classes,
    filed_as,
)
from skytally.domain.detections import Detections
from skytally.formats.files import some_of

HEALTH_WORDS = {
    **dict.fromkeys(("alive", "live", "living", "healthy"), ALIVE),
    **dict.fromkeys(("dead", "snag", "snags", "standingdead", "deadstanding"), DEAD),
}
_NOT_TEXT = re.compile("[\x00-\x1f\ud800-\udfff]")
_LIVE_OAK = re.compile("live[ _-]oak", re.IGNORECASE)
_TREE_WORD = re.compile("trees?")


def tidied(cell: str) -> str:
    return unicodedata.normalize("NFC", _NOT_TEXT.sub("", " ".join(cell.split())[:100]))


def label_key(text: str) -> str:
    """ "Tree", "tree." and "TREE" are one label."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def class_of(label: str) -> str:
    """A standard class, or else the label."""
    key = label_key(label)
    if _TREE_WORD.sub("", key) in HEALTH_WORDS:
        return TREE
    if (kind := filed_as(key)) and not kind.parent:
        return kind.name
    return label


def health_in(label: str) -> str:
    """Of "Dead", "live tree" or "dead_pine"."""
    words = (_TREE_WORD.sub("", label_key(label)), *re.findall(r"[^\W_]+", label.casefold()))
    return next((HEALTH_WORDS[word] for word in words if word in HEALTH_WORDS), "")


def healths_in(labels: Sequence[str]) -> NDArray[np.str_]:
    """A live oak is a species, unless the file has dead oaks to set it against."""
    if any(health_in(label) == DEAD and "oak" in label.lower() for label in set(labels)):
        return each(labels, health_in)
    return each(labels, lambda label: health_in(_LIVE_OAK.sub("oak", label)))


def spellings(labels: Iterable[str]) -> dict[str, str]:
    """Each label's class, under its first shortest spelling: "Seals" and "seal." are Seal."""
    keys = {
        label: unicodedata.normalize("NFKC", label).casefold().strip(" .").replace("_", " ")
        for label in sorted(labels, key=lambda label: (len(label), not label.isascii()))
    }
    classes: dict[str, str] = {}
    for label, key in keys.items():
        # A short or numbered code, such as M or T12, has no plural.
        for form in name_forms(key) if key[-3:].isalpha() and len(key) > 2 else [key]:
            classes.setdefault(form, label)
    return {label: classes[key] for label, key in keys.items()}


def classes_of(labels: Iterable[str]) -> dict[str, str]:
    """By label."""
    standard = {label: class_of(label) for label in dict.fromkeys(labels)}
    named = spellings(dict.fromkeys(standard.values()))
    return {label: named[name] for label, name in standard.items()}


def each(cells: Sequence[str], convert: Callable[[str], str]) -> NDArray[np.str_]:
    known = {cell: convert(cell) for cell in set(cells)}
    return np.array([known[cell] for cell in cells], dtype=np.str_)


def strays(labels: NDArray[np.str_], classes: Classes, name: str) -> list[str]:
    """Beside the usual classes, another label may be a species or a slip that goes uncounted."""
    names, counts = np.unique(labels, return_counts=True)
    counted = {one for kind in STANDARD_LABELS for one in classes.meant_by(kind)}
    listed = [
        f"{label} ({n:,})"
        for label, n in zip(names.tolist(), counts, strict=True)
        if label not in counted
    ]
    if len(listed) in (0, len(names)):
        return []
    others_are = f"{name} has other labels, which count only as classes of their own"
    return [f"{others_are}: {some_of(listed, 10)}."]


def relabelled(found: Detections, renamed: Mapping[str, str]) -> Detections:
    names, rows = np.unique(found.labels, return_inverse=True)
    new = np.array([renamed.get(name, name) for name in names.tolist()], dtype=np.str_)
    return replace(found, labels=new[rows])
