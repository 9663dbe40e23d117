"""An evaluation as plain data, as a table, and as pictures."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from skytally.domain.classes import ALIVE, DEAD, TREE
from skytally.domain.detections import Detections
from skytally.formats.picture import draw_groups, save_picture
from skytally.geometry.boxes import MATCH_IOU
from skytally.training.evaluation.comparing import Evaluation
from skytally.training.evaluation.point_rules import PointRule
from skytally.training.evaluation.scores import BoxComparison, Scores, best_figures, figures, pooled
from skytally.training.evaluation.truth import Plot, PlotReader

# From Okabe and Ito's palette. Orange on green is weak for some eyes, hence the stroke.
HIT, MISSED, FALSE = "#56b4e9", "#f0e442", "#ff7a1a"
_FALSE_NAME = "False (struck through)"

_TITLES = ("Labelled", "Found", "Hits", "Precision", "Recall", "F1", "AP50", "Count error")


def summarise(evaluation: Evaluation) -> Scores:
    comparisons = evaluation.comparisons
    images = [{"image": name, **figures(own)} for name, own in _by("image", comparisons).items()]
    classes = [
        {"label": label, **evaluation.sources[label], **figures(own), "best": best_figures(own)}
        | ({"points": asdict(evaluation.rules[label])} if label in evaluation.rules else {})
        for label, own in _by("label", comparisons).items()
    ]
    labelled = [image for image in images if image["labelled"]]
    return {
        "iou": MATCH_IOU,
        "pooled": {**figures(comparisons), "best": best_figures(comparisons)},
        "mean_of_images": {
            "precision": _mean([image["precision"] for image in labelled]),
            "recall": _mean([image["recall"] for image in labelled]),
            "absolute_count_error": _mean([abs(image["count_error"]) for image in images]),
        },
        "classes": classes,
        "health": _health(comparisons),
        "images": images,
    }


def as_text(summary: Scores) -> str:
    images, classes, health = summary["images"], summary["classes"], summary["health"]
    rows = [(image["image"], image) for image in images] if len(images) > 1 else []
    rows += [("", {})] * bool(rows)
    for one in classes:
        states = (ALIVE, DEAD) if health and one["label"] == TREE else ()
        rows += [(one["label"], one), *((f"  {state}", health[state]) for state in states)]
    rows += [("All", summary["pooled"])] * (len(classes) > 1)
    lines = [*table(rows), "", *map(_class_sentence, classes)]
    if health and health["matched"]:
        lines.append(f"Health was right for {health['right']:,} of {health['matched']:,} hits.")
    if len(images) > 1:
        mean = summary["mean_of_images"]
        lines.append(
            f"The mean image has precision {share(mean['precision'])} and recall "
            f"{share(mean['recall'])}, and its count is off by {mean['absolute_count_error']:.1f}."
        )
    return "\n".join(lines)


def table(rows: Sequence[tuple[str, Scores]]) -> list[str]:
    """A row with no figures is a blank line."""
    cells = [["", *_TITLES], *([name, *_cells(own)] for name, own in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in cells
    ]


def share(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def picture_paths(images: Sequence[Path], folder: Path) -> list[Path]:
    uses = Counter(image.stem.casefold() for image in images)
    return [
        folder / f"{image.stem}{f'-{at}' * (uses[image.stem.casefold()] > 1)}-evaluation.png"
        for at, image in enumerate(images, 1)
    ]


def draw_pictures(
    reader: PlotReader, evaluation: Evaluation, paths: Sequence[Path]
) -> Iterator[Plot]:
    """Yields each image once its picture is written."""
    by_image = _by("image", evaluation.comparisons)
    for plot, path in zip(evaluation.plots, paths, strict=True):
        own = by_image[plot.name]
        hits = [one.counted.boxes[one.pairs[0]] for one in own]
        missed = [np.delete(one.truth.boxes, one.pairs[1], axis=0) for one in own]
        false = [np.delete(one.counted.boxes, one.pairs[0], axis=0) for one in own]
        kinds = (("Hits", HIT, hits), ("Missed", MISSED, missed), (_FALSE_NAME, FALSE, false))
        groups = [(name, colour, Detections.of(np.vstack(boxes))) for name, colour, boxes in kinds]
        tally = pooled(own)
        caption = f"{plot.name}: {tally if tally.truth else 'nothing is labelled'}"
        with reader.opened(plot.path) as image:
            save_picture(draw_groups(image, groups, caption, struck=_FALSE_NAME), path)
        yield plot


def _by(key: str, comparisons: Sequence[BoxComparison]) -> dict[str, list[BoxComparison]]:
    groups = defaultdict(list)
    for one in comparisons:
        groups[getattr(one, key)].append(one)
    return groups


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if known else None


def _health(comparisons: Sequence[BoxComparison]) -> Scores | None:
    """Of the images whose labels have health, if the boxes have it too."""
    assessed = [one for one in comparisons if one.truth.knows("health").any()]
    if not any(one.found.assessed for one in assessed):
        return None
    said = np.concatenate([one.counted.health[one.pairs[0]] for one in assessed])
    known = np.concatenate([one.truth.health[one.pairs[1]] for one in assessed])
    both = (said != "") & np.isin(known, (ALIVE, DEAD))
    return {
        **{state: figures([one.of_health(state) for one in assessed]) for state in (ALIVE, DEAD)},
        "matched": int(both.sum()),
        "right": int((said == known)[both].sum()),
    }


def _cells(own: Scores) -> list[str]:
    if not own:
        return [""] * len(_TITLES)
    error = f"{own['count_error']:+,}" if own["count_error"] else "0"
    if own["count_error"] and own["labelled"]:
        error += f" ({own['count_error'] / own['labelled']:+.0%})"
    counts = [f"{own[key]:,}" for key in ("labelled", "found", "hits")]
    return [*counts, *(share(own.get(key)) for key in ("precision", "recall", "f1", "ap50")), error]


def _class_sentence(one: Scores) -> str:
    every = "every one" if "points" in one else "every box"
    kept = every if one["min_score"] is None else f"scores from {one['min_score']:g}"
    text = f"{one['label']}: {one.get('weights') or one['file']}, counting {kept}."
    text += f" {PointRule(**one['points'])}" if "points" in one else ""
    if (best := one["best"]) and best["f1"] > one["f1"]:
        return f"{text} --min-score {best['min_score']:g} would give F1 {best['f1']:.3f} here."
    return f"{text} No other threshold does better here." if best else text
