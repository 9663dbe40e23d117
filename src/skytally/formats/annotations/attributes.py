"""Which of a file's columns hold the class, species, score and health, whatever their titles."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

import numpy as np

from skytally.domain.arrays import Floats, Mask
from skytally.domain.classes import (
    STANDARD_LABELS,
    filed_as,
    is_known_animal,
    is_known_kind,
)
from skytally.domain.detections import Column
from skytally.formats.annotations.cells import BLANK, flagged, mapped
from skytally.formats.annotations.class_names import HEALTH_WORDS, class_of, label_key, tidied
from skytally.formats.annotations.health_columns import CROP_MODEL, read_health
from skytally.formats.annotations.height_column import read_heights
from skytally.formats.tables import Table

_LABEL = (
    "label", "class", "classname", "category", "categoryname", "labelname", "labels",
    "classificationname",
)  # fmt: skip
_MAYBE_KIND = re.compile(
    r"(pred|predicted|obj|object|feature|animal|livestock|bird)?"
    r"(class|classification|label|category|type|kind)?(name)?|prediction"
)
_CLASS_NUMBER = ("categoryid", "classid", "labelid", "cls")
_SPECIES = ("species", "commonname", "scientificname", "taxon", "taxonid", "spp")
_SCORE = re.compile(
    r"(det|detection|detector|pred|prediction|b?box|model|cls|class|obj|object|max)?"
    r"(scores?|conf|confidence|prob|probability|certainty|likelihood|objectness)"
    r"(score|value|level|percent|pct)?|confidenc"
)
_SET_ASIDE = re.compile(
    r"(is)?(deleted?|reject(ed)?|ignored?|excluded?|discard(ed)?|falsepositive)"
)
_GRADE = re.compile(r"[^\W\d][^\d]*|[1-9]|10")
_ROUND = re.compile(
    r"(survey|flight)?(year|date|season|visit|round)|survey|flight|annotator|observer|label+er"
    r"|user|author|createdby|source|model|method|version"
)
_NOT_A_CLASS = re.compile(
    r".*(untitled|unnamed).*|(new )?(polygon|point|placemark|feature|shape|box|object|waypoint"
    r"|wpt|marker|pin|tag|id)",
    re.IGNORECASE,
)
_MOST_KINDS = 100
_MOST_ROUNDS = 30
_NUMBER = re.compile(r"-?\d+(\.0*)?")


@dataclass(frozen=True)
class Attributes:
    """One of each for every row: empty text, or NaN, where the file does not say."""

    labels: Column
    species: Column
    health: Column
    scores: Floats
    rounds: Column
    """Such as "year 2024" or "observer B", where the rows differ in that."""
    set_aside: Mask
    """Ticked as deleted, rejected or to be ignored."""
    heights: Floats

    def __getitem__(self, rows: Column) -> Attributes:
        return Attributes(*(getattr(self, one.name)[rows] for one in fields(self)))


def read_attributes(
    table: Table, numbers: Sequence[str] = (), *, of_points: bool = False
) -> tuple[Attributes, list[str]]:
    """With warnings. ``numbers`` are columns that show which decimal mark the scores have."""
    scores, warnings = _scores(table, numbers)
    species = _species(table)
    labels = _labels(table, of_points)
    if (kinds := _kinds(table, labels)) is not None:
        named = _distinct(kinds)
        is_wide = any(class_of(name) in STANDARD_LABELS for name in named)
        if not labels.any() or are_class_numbers(_distinct(labels)):
            labels = kinds if _are_classes(named) else labels
        elif not (is_wide or species.any()) and all(map(is_known_kind, named)):
            species = kinds
    # Animals that are named only by species are not trees, and neither are a colony's points.
    if not labels.any() and (of_points or any(map(is_known_animal, _distinct(species)))):
        labels, species = species, mapped(table, None)
    if not (labels.any() or species.any()) and (key := _column_of_classes(table)):
        labels = mapped(table, key)
        warnings.append(f"The classes of {table.name} were taken from its column {key}.")
    health, doubts = read_health(table, (*_LABEL, "name"))
    set_aside = flagged(table, *filter(_SET_ASIDE.fullmatch, table.columns))
    heights, unread = read_heights(table, numbers)
    attributes = Attributes(labels, species, health, scores, _rounds(table), set_aside, heights)
    return attributes, warnings + doubts + unread


def are_class_numbers(labels: Sequence[str]) -> bool:
    return bool(labels) and all(map(_NUMBER.fullmatch, labels))


def is_own_export(table: Table) -> bool:
    return {"diameterm", "id"} <= set(table.columns)


def _distinct(column: Column) -> tuple[str, ...]:
    return tuple(filter(None, dict.fromkeys(column.tolist())))


def _labels(table: Table, of_points: bool) -> Column:
    """Words before numbers, since many tools write a class's number beside its name."""
    numbered = []
    for key in (*_LABEL, *(("type",) * of_points), "name", *_CLASS_NUMBER):
        if key not in table.columns or not (names := _distinct(column := mapped(table, key))):
            continue
        each_its_own = len(names) == len(column) > 4
        if are_class_numbers(names):
            numbered += [column] * (key != "name" and not (each_its_own and key == "label"))
        elif key != "name" and not (each_its_own and all(one[-1].isdigit() for one in names)):
            return column
        elif (stems := mapped(table, key, _class_in_a_name)).any() and (
            len(set(stems)) < len(stems) or any(map(is_known_kind, _distinct(stems)))
        ):
            return stems
    return numbered[0] if numbered else mapped(table, None)


def _kinds(table: Table, labels: Column) -> Column | None:
    """A column such as ``type`` may hold anything, so it must name a class that is known."""
    for key in filter(_MAYBE_KIND.fullmatch, table.columns):
        if key and key not in (*_LABEL, "name"):
            names = _distinct(column := mapped(table, key))
            things = (name for name in names[:_MOST_KINDS] if label_key(name) not in HEALTH_WORDS)
            if any(map(is_known_kind, things)) and (column != labels).any():
                return column
    return None


def _are_classes(names: Iterable[str]) -> bool:
    """And not only species of tree."""
    return any(is_known_animal(name) or class_of(name) in STANDARD_LABELS for name in names)


def _column_of_classes(table: Table) -> str | None:
    """Under any title, where it holds little else. A lone "Robin" or "Otter" may be a name."""
    for key, cells in table.columns.items():
        some = [tidied(cell) for cell in cells[:: len(cells) // _MOST_KINDS + 1]]
        known = [name for name in some if is_known_kind(name)]
        if 3 * len(known) > 2 * len(some):
            names, first = set(known), known[0]
            is_proper = len(names) == 1 and first.istitle() and not filed_as(first.lower())
            if _are_classes(names) and not is_proper:
                return key
    return None


def _class_in_a_name(name: str) -> str:
    """ "Seal 12" is a seal, while "T12" and "Untitled Polygon" say nothing."""
    stem = name.rstrip("0123456789 #_-.")
    is_word = sum(map(str.isalpha, stem)) > 2 or not stem.isascii()
    return stem if is_word and not _NOT_A_CLASS.fullmatch(stem) else ""


def _species(table: Table) -> Column:
    """DeepForest's crop models give a health or a species, under the same titles."""
    for key in (*_SPECIES, *filter(CROP_MODEL.fullmatch, table.columns)):
        if key in table.columns:
            column = mapped(table, key, lambda cell: "" if cell.lower() in BLANK else cell)
            names = _distinct(column)
            is_health = any(label_key(name) in HEALTH_WORDS for name in names)
            if names and not (is_health or are_class_numbers(names)):
                return column
    return mapped(table, None)


def _scores(table: Table, numbers: Sequence[str]) -> tuple[Floats, list[str]]:
    keys = sorted(filter(_SCORE.fullmatch, table.columns), key=lambda key: key != "score")
    keys = [key for key in keys if key == "score" or not _is_a_grade(table.columns[key])]
    if not keys or not table.lines:
        return np.full(len(table.lines), np.nan), []
    scores = table.numbers([*numbers, keys[0]])[:, -1]
    given = scores[scores > 0]
    if len(given) and np.mean(given > 1) > 0.9 and 10 < given.max() <= 100:
        return scores / 100, [f"The scores of {table.name} were taken as percentages."]
    return scores, []


def _is_a_grade(cells: Sequence[str]) -> bool:
    """An observer's confidence, as "high" or 1 to 5, is not a detector's score."""
    words = (cell.strip().lower() for cell in cells)
    if not all(word in BLANK or _GRADE.fullmatch(word) for word in words):
        return False
    return bool({cell.strip().lower() for cell in set(cells)} - BLANK - {"1"})


def _rounds(table: Table) -> Column:
    rounds = mapped(table, None)
    if is_own_export(table):  # its source tells a detection from a missed neighbour added by hand
        return rounds
    for key in filter(_ROUND.fullmatch, table.columns):
        if 1 < len(set(table.columns[key])) <= _MOST_ROUNDS:
            rounds = np.where(rounds == "", "", rounds + ", ") + f"{key} " + mapped(table, key)
    return rounds
