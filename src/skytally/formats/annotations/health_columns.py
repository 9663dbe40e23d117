"""Which of a file's columns tells dead from alive, and in what words."""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import partial
from itertools import groupby

import numpy as np

from skytally.domain.classes import ALIVE, DEAD, UNSURE
from skytally.domain.detections import Column
from skytally.formats.annotations.cells import BLANK, mapped, tick
from skytally.formats.annotations.class_names import HEALTH_WORDS, label_key
from skytally.formats.tables import Table

ODD_HEALTH = "?"
"""Stands for a word that is neither alive nor dead."""

_HEALTH = re.compile(r"(tree|crown)?health(status|class|label)?")
CROP_MODEL = re.compile(r"cropmodel(l|label)?\d*")
_MAYBE_HEALTH = re.compile(r".*(status|condition|state|vitality|mortality|dead|alive).*")
_TITLED, _UNTITLED = 1, 4
"""The last rank of a column that is called health, and that of one whose title says nothing."""
_FLAGS = {
    DEAD: ("dead", "isdead", "snag", "issnag", "mortality"),
    ALIVE: ("alive", "isalive", "live", "living"),
}
_STILL_ALIVE = re.compile(
    "excellent|good|fair|poor|stressed|declining|dying|unhealthy|diseased|damaged|infested|sick"
)
_HEALTH_CODES = {"a": ALIVE, "l": ALIVE, "d": DEAD}


def read_health(table: Table, of_classes: Collection[str]) -> tuple[Column, list[str]]:
    """From the column that is called so, or else any that holds such words, or else ticks."""
    unread = None
    titles = sorted(sorted(set(table.columns) - set(of_classes)), key=_health_rank)
    for rank, keys in groupby(titles, _health_rank):
        columns = {key: _healths(table, key, rank) for key in keys}
        read = {key: one for key, one in columns.items() if one is not None and _tells(one).any()}
        if read:
            (key, first), *others = read.items()
            for rival, other in others:
                if (_tells(first) & _tells(other) & (first != other)).any():
                    return mapped(table, None), [
                        f"The columns {key} and {rival} of {table.name} differ on what is dead, "
                        "so neither was used. Call the right one health."
                    ]
            return first, []
        if rank <= _TITLED and unread is None:
            unread = next((one for one in columns.values() if one is not None), None)
    ticked = _ticked(table)
    return ticked if unread is None or ticked.any() else unread, []


def _health_rank(key: str) -> int:
    titles = (re.compile("health"), _HEALTH, CROP_MODEL, _MAYBE_HEALTH)
    return next((at for at, title in enumerate(titles) if title.fullmatch(key)), _UNTITLED)


def _tells(health: Column) -> Column:
    return np.asarray((health != "") & (health != ODD_HEALTH))


def _healths(table: Table, key: str, rank: int) -> Column | None:
    """None for a column of something else."""
    cells = table.columns[key]
    first = next((cell for cell in cells if cell.strip().lower() not in BLANK), None)
    if first is None or (rank == _UNTITLED and label_key(first) not in HEALTH_WORDS):
        return None
    words = {cell.strip().lower() for cell in set(cells)} - BLANK
    if rank != _UNTITLED and "d" in words and words <= set(_HEALTH_CODES):
        is_of_a_model = CROP_MODEL.fullmatch(key)
        return None if is_of_a_model else mapped(table, key, _health_code)
    # Beside "dead", a grade such as "poor" is that of a living tree.
    graded = any(_health_word(word) == DEAD for word in words)
    column = mapped(table, key, partial(_health_word, graded=graded))
    return None if rank == _UNTITLED and (column == ODD_HEALTH).any() else column


def _health_code(cell: str) -> str:
    return _HEALTH_CODES.get(cell.lower(), "")


def _health_word(cell: str, graded: bool = False) -> str:
    """Whatever remark follows it, as in "Dead, broken bole"."""
    if cell.lower() in BLANK:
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
        if np.isin(ticks := mapped(table, key, tick), ("yes", "no")).sum() > (ticks == "?").sum()
    }
    health = mapped(table, None)
    for state, ticks in columns.items():
        if len(columns) == 1:
            no = ticks == ("no" if (ticks == "no").any() else "")
            health[no] = ALIVE if state == DEAD else DEAD
        health[ticks == "?"], health[ticks == "yes"] = ODD_HEALTH, state
    return health
