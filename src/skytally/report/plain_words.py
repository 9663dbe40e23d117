"""Answers and caveats as a client should read them: with no commands, settings or internal names.

Messages give a cause and then a remedy. The remedy is for whoever runs Skytally, so it goes.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from skytally.geometry.ruler import METRES, SQUARE_METRES
from skytally.measures.base.wording import number

_REWORDED = {
    r"No bundled model detects (\w+)": r"There was no detector for \1, so they were not counted",
    r"\bthe bundled/(\w+) model": r"Skytally's built-in \1 detector",
    r"\bthe weecology/deepforest-(\w+) model": r"the DeepForest \1 detector",
    r"\bweecology/(?:deepforest-)?([\w-]+) is not (?:on this machine|used), "
    r"(?:and|because) [^;]*?\.(?=\s|$)": r"The DeepForest \1 model was not available.",
    r"(stood in for DeepForest's), because .*": r"\1.",
    r"The setting min_score\b": "The score threshold",
    r"The setting iou_threshold\b": "The overlap threshold",
    r"The setting min_height\b": "The minimum height",
    r"The setting patch_": "The patch ",
    r"\bbundled\b": "built-in",
    r"Alive/dead classification is switched off": "Crowns were not classed as alive or dead",
    r"\bvalid ground area\b": "imaged area",
    r"\bvalid ground\b": "imaged ground",
    r"\bare points, not boxes\b": "are marked as points",
    r"\bcanopy that is in no box\b": "canopy that belongs to no counted crown",
    r"\bcanopy mask\b": "canopy map",
    r"\bSuppressing overlaps makes detections\b": "Merging detections that overlap makes them",
    r"\bthat the height model has under\b": "where the vegetation is lower than",
    r" At a place's edge, only a gap's part inside counts\.": "",
    r"\bboxes\b": "detections",
    r"\bBoxes\b": "Detections",
    r"\b(a|1|no|each) box\b": r"\1 detection",
    r"\bits EXIF asks; pixels count from there": "the camera recorded",
    r"(?<=\d) (c?m)/px\b": r" \1 per pixel",
    r"; name an? \w+ to change it|, so check a sample|: mark the whole area as checked": "",
}
_FOR_THE_OPERATOR = re.compile(
    r"(?<![\w-])--[a-z]|\b(?:SKYTALLY|HF)_[A-Z]|`skytally|\b(?:int8|bf16|f16|f32)\b|\bweb app\b"
    r"|\b[A-Z]\w+ tab\b|\b[0-9a-f]{12,}\b(?<![0-9]{12})|^Try again\b|^Check those cells\b"
    r"|\b[Aa]sk (?:for|what|without|about)\b|^(?:Name (?:a|one|the)|Add a column|Give the column)\b"
)
_AMOUNT = r"\d[\d,]*(?:\.\d+)?"
_METRIC = re.compile(
    rf"(?<![\w.])(?:({_AMOUNT}) to )?({_AMOUNT}) (m²|m2|ha|hectares?|km|cm|m)(?!\w)"
)
_IN_US_UNITS = {
    "m": (1 / METRES["ft"], "ft"),
    "cm": (METRES["cm"] / METRES["inch"], "in"),
    "km": (METRES["km"] / METRES["mile"], "mi"),
    **dict.fromkeys(("m²", "m2"), (1 / SQUARE_METRES["ft2"], "ft²")),
    **dict.fromkeys(
        ("ha", "hectare", "hectares"), (SQUARE_METRES["ha"] / SQUARE_METRES["acre"], "acres")
    ),
}
_FIRST_STAND_IN = 0xF0000
"""A private plane of Unicode, whose letters hold the places of users' names."""


@dataclass(frozen=True)
class PlainWords:
    names: tuple[str, ...] = ()
    """Of the user's files, stands and classes, which stay as they are whatever they look like."""
    us_units: bool = False

    def __call__(self, text: str, *, convert: bool = True) -> str:
        """Empty if all of it was for the operator."""
        names = [name for name in self.names if name in text and _could_be_altered(name)]
        names.sort(key=len, reverse=True)
        for at, name in enumerate(names):
            text = re.sub(rf"(?<![\w-]){re.escape(name)}(?!\w)", chr(_FIRST_STAND_IN + at), text)
        for pattern, words in _REWORDED.items():
            text = re.sub(pattern, words, text)
        text = "\n".join(filter(None, map(_without_remedies, text.splitlines())))
        if self.us_units and convert:
            text = _METRIC.sub(_converted, text)
        return text.translate({_FIRST_STAND_IN + at: name for at, name in enumerate(names)})

    def each(self, texts: Iterable[str]) -> tuple[str, ...]:
        """Each once."""
        return tuple(filter(None, dict.fromkeys(map(self, dict.fromkeys(texts)))))


def _could_be_altered(name: str) -> bool:
    """A stand that is named "2" must not shield the 2 of "2 m"."""
    patterns = (*_REWORDED, _FOR_THE_OPERATOR.pattern, _METRIC.pattern, r"[.;] ")
    return any(re.search(pattern, name) for pattern in patterns)


def _without_remedies(line: str) -> str:
    kept = []
    for sentence in re.split(r"(?<=[.?!]) +(?=[^a-z])", line):
        plain = re.sub(
            r" \([^()]*\)",
            lambda aside: "" if _FOR_THE_OPERATOR.search(aside[0]) else aside[0],
            sentence,
        )
        clauses = plain.split("; ")
        said = [clause for clause in clauses if not _FOR_THE_OPERATOR.search(clause)]
        if said == clauses:
            kept.append(plain)
        elif said and said[0] == clauses[0]:
            kept.append("; ".join(said).rstrip(".") + ".")
    return " ".join(kept)


def _converted(match: re.Match[str]) -> str:
    factor, unit = _IN_US_UNITS[match[3]]
    ends = (number(factor * float(end.replace(",", ""))) for end in match.group(1, 2) if end)
    return f"{' to '.join(ends)} {unit}"
