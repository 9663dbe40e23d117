"""Which of a file's columns hold the class, species, score and health, whatever their titles."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import partial
from itertools import groupby

import numpy as np

from skytally.domain.arrays import Floats
from skytally.domain.classes import (
    ALIVE,
    DEAD,
    STANDARD_LABELS,
    UNSURE,
    filed_as,
    is_known_animal,
    is_known_kind,
)
from skytally.domain.detections import Column
from skytally.formats.annotations.class_names import HEALTH_WORDS, class_of, label_key, tidied
from skytally.formats.tables import Table, from_cell

ODD_HEALTH = "?"
"""Stands for a word that is neither alive nor dead."""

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
_ROUND = re.compile(
    r"(survey|flight)?(year|date|season|visit|round)|survey|flight|annotator|observer|label+er"
    r"|user|author|createdby|source|model|method|version"
)
_HEALTH = re.compile(r"(tree|crown)?health(status|class|label)?")
_CROP_MODEL = re.compile(r"cropmodel(l|label)?\d*")
_MAYBE_HEALTH = re.compile(r".*(status|condition|state|vitality|mortality|dead|alive).*")
_TITLED, _UNTITLED = 1, 4
"""The last rank of a column that is called health, and that of one whose title says nothing."""
_FLAGS = {
    DEAD: ("dead", "isdead", "snag", "issnag", "mortality"),
    ALIVE: ("alive", "isalive", "live", "living"),
}
_YES, _NO = {"1", "true", "yes", "y", "t", "x"}, {"0", "false", "no", "n", "f"}
_STILL_ALIVE = re.compile(
    "excellent|good|fair|poor|stressed|declining|dying|unhealthy|diseased|damaged|infested|sick"
)
_HEALTH_CODES = {"a": ALIVE, "l": ALIVE, "d": DEAD}
_BLANK = {"", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "-", "__undefined__"}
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
            labels = kinds if is_wide or any(map(is_known_animal, named)) else labels
        elif not (is_wide or species.any()) and all(map(is_known_kind, named)):
            species = kinds
    # Animals that are named only by species are not trees, and neither are a colony's points.
    if not labels.any() and (of_points or any(map(is_known_animal, _distinct(species)))):
        labels, species = species, _mapped(table, None)
    if not (labels.any() or species.any()) and (key := _column_of_classes(table)):
        labels = _mapped(table, key)
        warnings.append(f"The classes of {table.name} were taken from its column {key}.")
    health, doubts = _health(table)
    return Attributes(labels, species, health, scores, _rounds(table)), warnings + doubts


def are_class_numbers(labels: Sequence[str]) -> bool:
    return bool(labels) and all(map(_NUMBER.fullmatch, labels))


def is_own_export(table: Table) -> bool:
    return {"diameterm", "id"} <= set(table.columns)


def flagged(table: Table, *titles: str) -> Column:
    key = next((title for title in titles if title in table.columns), None)
    return np.asarray(_mapped(table, key, _tick) == "yes")


def _mapped(table: Table, key: str | None, convert: Callable[[str], str] = str) -> Column:
    if key is None:
        return np.full(len(table.lines), "", dtype=object)
    cells = table.columns[key]
    known = {cell: convert(tidied(from_cell(cell))) for cell in set(cells)}
    return np.array([known[cell] for cell in cells], dtype=object)


def _distinct(column: Column) -> tuple[str, ...]:
    return tuple(filter(None, dict.fromkeys(column.tolist())))


def _labels(table: Table, of_points: bool) -> Column:
    """Words before numbers, since many tools write a class's number beside its name."""
    numbered = []
    for key in (*_LABEL, *(("type",) * of_points), "name", *_CLASS_NUMBER):
        if key not in table.columns or not (names := _distinct(column := _mapped(table, key))):
            continue
        each_its_own = len(names) == len(column) > 4
        if are_class_numbers(names):
            numbered += [column] * (key != "name" and not (each_its_own and key == "label"))
        elif key != "name" and not (each_its_own and all(one[-1].isdigit() for one in names)):
            return column
        elif (stems := _mapped(table, key, _class_in_a_name)).any() and (
            len(set(stems)) < len(stems) or any(map(is_known_kind, _distinct(stems)))
        ):
            return stems
    return numbered[0] if numbered else _mapped(table, None)


def _kinds(table: Table, labels: Column) -> Column | None:
    """A column such as ``type`` may hold anything, so it must name a class that is known."""
    for key in filter(_MAYBE_KIND.fullmatch, table.columns):
        if key and key not in (*_LABEL, "name"):
            names = _distinct(column := _mapped(table, key))
            things = (name for name in names[:_MOST_KINDS] if label_key(name) not in HEALTH_WORDS)
            if any(map(is_known_kind, things)) and (column != labels).any():
                return column
    return None


def _column_of_classes(table: Table) -> str | None:
    """Under any title, where it holds little else. A lone "Robin" or "Otter" may be a name."""
    for key, cells in table.columns.items():
        some = [tidied(cell) for cell in cells[:: len(cells) // _MOST_KINDS + 1]]
        known = [name for name in some if is_known_kind(name)]
        if 3 * len(known) > 2 * len(some):
            names, first = set(known), known[0]
            is_proper = len(names) == 1 and first.istitle() and not filed_as(first.lower())
            is_wide = any(is_known_animal(x) or class_of(x) in STANDARD_LABELS for x in names)
            if is_wide and not is_proper:
                return key
    return None


def _class_in_a_name(name: str) -> str:
    """ "Seal 12" is a seal, while "T12" and "Untitled Polygon" say nothing."""
    stem = name.rstrip("0123456789 #_-.")
    is_word = sum(map(str.isalpha, stem)) > 2 or not stem.isascii()
    return stem if is_word and not _NOT_A_CLASS.fullmatch(stem) else ""


def _species(table: Table) -> Column:
    """DeepForest's crop models give a health or a species, under the same titles."""
    for key in (*_SPECIES, *filter(_CROP_MODEL.fullmatch, table.columns)):
        if key in table.columns:
            column = _mapped(table, key, lambda cell: "" if cell.lower() in _BLANK else cell)
            names = _distinct(column)
            is_health = any(label_key(name) in HEALTH_WORDS for name in names)
            if names and not (is_health or are_class_numbers(names)):
                return column
    return _mapped(table, None)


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
    given = {cell.strip().lower() for cell in set(cells)} - _BLANK
    return bool(given - {"1"}) and all(re.fullmatch(r"[^\W\d][^\d]*|[1-9]|10", x) for x in given)


def _rounds(table: Table) -> Column:
    rounds = _mapped(table, None)
    if is_own_export(table):  # its source tells a detection from a missed neighbour added by hand
        return rounds
    for key in filter(_ROUND.fullmatch, table.columns):
        if 1 < len(set(table.columns[key])) <= _MOST_ROUNDS:
            rounds = np.where(rounds == "", "", rounds + ", ") + f"{key} " + _mapped(table, key)
    return rounds


def _health(table: Table) -> tuple[Column, list[str]]:
    """From the column that is called so, or else any that holds such words, or else ticks."""
    unread = None
    titles = sorted(sorted(set(table.columns) - {*_LABEL, "name"}), key=_health_rank)
    for rank, keys in groupby(titles, _health_rank):
        columns = {key: _healths(table, key, rank) for key in keys}
        read = {key: one for key, one in columns.items() if one is not None and _tells(one).any()}
        if read:
            (key, first), *others = read.items()
            for rival, other in others:
                if (_tells(first) & _tells(other) & (first != other)).any():
                    return _mapped(table, None), [
                        f"The columns {key} and {rival} of {table.name} differ on what is dead, "
                        "so neither was used. Call the right one health."
                    ]
            return first, []
        if rank <= _TITLED and unread is None:
            unread = next((one for one in columns.values() if one is not None), None)
    ticked = _ticked(table)
    return ticked if unread is None or ticked.any() else unread, []


def _health_rank(key: str) -> int:
    titles = (re.compile("health"), _HEALTH, _CROP_MODEL, _MAYBE_HEALTH)
    return next((at for at, title in enumerate(titles) if title.fullmatch(key)), _UNTITLED)


def _tells(health: Column) -> Column:
    return np.asarray((health != "") & (health != ODD_HEALTH))


def _healths(table: Table, key: str, rank: int) -> Column | None:
    """None for a column of something else."""
    cells = table.columns[key]
    first = next((cell for cell in cells if cell.strip().lower() not in _BLANK), None)
    if first is None or (rank == _UNTITLED and label_key(first) not in HEALTH_WORDS):
        return None
    words = {cell.strip().lower() for cell in set(cells)} - _BLANK
    if rank != _UNTITLED and "d" in words and words <= set(_HEALTH_CODES):
        is_of_a_model = _CROP_MODEL.fullmatch(key)
        return None if is_of_a_model else _mapped(table, key, _health_code)
    # Beside "dead", a grade such as "poor" is that of a living tree.
    graded = any(_health_word(word) == DEAD for word in words)
    column = _mapped(table, key, partial(_health_word, graded=graded))
    return None if rank == _UNTITLED and (column == ODD_HEALTH).any() else column


def _health_code(cell: str) -> str:
    return _HEALTH_CODES.get(cell.lower(), "")


def _health_word(cell: str, graded: bool = False) -> str:
    """Whatever remark follows it, as in "Dead, broken bole"."""
    if cell.lower() in _BLANK:
        return ""
    word = label_key(re.split("[,;(]", cell)[0])
    if graded and _STILL_ALIVE.fullmatch(word):
        return ALIVE
    return UNSURE if word == UNSURE else HEALTH_WORDS.get(word, ODD_HEALTH)


def _ticked(table: Table) -> Column:
    """From a column such as ``dead``. Where nothing says no, a blank does."""
    columns = {
        state: ticks
        for state, titles in _FLAGS.items()
        for key in sorted(set(titles) & set(table.columns))
        if np.isin(ticks := _mapped(table, key, _tick), ("yes", "no")).sum() > (ticks == "?").sum()
    }
    health = _mapped(table, None)
    for state, ticks in columns.items():
        if len(columns) == 1:
            no = ticks == ("no" if (ticks == "no").any() else "")
            health[no] = ALIVE if state == DEAD else DEAD
        health[ticks == "?"], health[ticks == "yes"] = ODD_HEALTH, state
    return health


def _tick(cell: str) -> str:
    word = cell.lower()
    with suppress(ValueError):
        word = f"{float(word.replace(',', '.')):g}"
    return "yes" if word in _YES else "no" if word in _NO else "" if word in _BLANK else "?"
