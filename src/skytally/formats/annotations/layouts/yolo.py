"""YOLO's lines: a class's number, then a box, a polygon or a pose in fractions of the image."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from skytally.domain.arrays import Floats
from skytally.errors import InputError
from skytally.formats.annotations import shapes
from skytally.formats.annotations.class_lists import class_list
from skytally.formats.annotations.rows import RowList, Rows

_LINE = re.compile(r"\s*\d+(?:\.0*)?(?:[ \t]+[-+\d.eE]+){4,}\s*")


def recognises(path: Path, text: str) -> bool:
    """An empty file is its way to say that nothing is there."""
    first = re.split("[\r\n]", text.lstrip(), maxsplit=1)[0]
    return bool(_LINE.fullmatch(first) or (text.isspace() and path.suffix.lower() == ".txt"))


def read(path: Path, text: str) -> Rows:
    lines = {n: line.split() for n, line in enumerate(text.splitlines(), 1) if line.strip()}
    names, kinds = class_list(path), [int(float(cells[0])) for cells in lines.values()]
    if not names and len(set(kinds)) > 1:
        raise InputError(
            f"{path.name} has several class numbers. Put their names in classes.txt beside it."
        )
    if names and (unlisted := set(kinds) - set(names)):
        raise InputError(
            f"{path.name} has the class number {min(unlisted)}, but the list of classes beside it "
            f"has only {len(names)}, counted from 0."
        )
    values = _without_tracks([np.array(cells[1:], dtype=float) for cells in lines.values()])
    pose = _pose_length(values)
    rows = RowList(path.name)
    rows.add_image()
    for number, kind, own in zip(lines, kinds, values, strict=True):
        own = np.delete(own, slice(4, pose)) if pose else own
        if len(own) < 4 or np.abs(own).max() > 2:
            raise ValueError(f"line {number} is not a class and fractions of the image's size")
        attributes = {"label": names.get(kind), "score": own[-1] if len(own) % 2 else None}
        corners = [*(own[:2] - own[2:4] / 2), *(own[:2] + own[2:4] / 2)]
        figure = shapes.polygon(own[: len(own) // 2 * 2]) if len(own) > 5 else corners
        rows.add(figure, attributes, number=number)
    return rows.finished(units="fractions", declared=list(names.values()))


def _without_tracks(values: list[Floats]) -> list[Floats]:
    """A tracker ends each line with the object's number, which no fraction or score can be."""
    last = np.array([own[-1] if len(own) > 4 else np.nan for own in values])
    numbered = len(last) and (last % 1 == 0).all() and last.max() > 1
    return [own[:-1] for own in values] if numbered and len(set(last)) == len(last) else values


def _pose_length(values: Sequence[Floats]) -> int:
    """How many of a line's numbers are a box and its key points. Zero if they are not that.

    Key points lie in the box. So do a polygon's corners, but then so does the supposed size.
    """
    if len({len(own) for own in values}) != 1 or (length := len(values[0])) < 6:
        return 0
    table = np.array(values)
    centres, reach = table[:, None, :2], table[:, None, 2:4] * 0.6

    def inside(points: Floats) -> Floats:
        return np.asarray((np.abs(points - centres) <= reach).all(axis=2) | ~points.any(axis=2))

    visible = table[:, 6::3]
    if length % 3 != 0 and (visible == 2).any() and np.isin(visible, (0, 1, 2)).all():
        return length - (length - 4) % 3
    if inside(table[:, None, 2:4]).mean() > 0.5:
        return 0
    for step in (3, 2):  # with whether each is visible, or without
        for end in (length, length - 1):  # then perhaps a score
            if end > 4 and (end - 4) % step == 0:
                points = table[:, 4:end].reshape(len(table), -1, step)[..., :2]
                if inside(points).mean() > 0.9:
                    return end
    return 0
