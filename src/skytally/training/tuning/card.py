"""What a trained model says of itself: its scores, its limits and its card."""

from __future__ import annotations

import shlex
from collections.abc import Mapping
from typing import Any

from skytally.detection.deepforest.choices import HEALTH
from skytally.detection.manifest import Manifest
from skytally.training.evaluation.summary import table

_MOST_NAMES = 20
_WEAK_F1 = 0.4


def counted(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {label}" for label, count in counts.items()) + " boxes"


def limits(manifest: Manifest) -> tuple[str, ...]:
    """For every answer that the model gives."""
    training = _training(manifest)
    boxes, images = sum(training["boxes"].values()), len(training["images"])
    model = "alive/dead classifier" if manifest.labels == (HEALTH,) else "detector"
    text = (
        f"The {model} was tuned on {boxes:,} boxes in {images:,} image{'s' * (images > 1)}, so "
        "check it on ground that looks different"
    )
    unscaled = manifest.gsd_m is None
    return (f"{text}{' or was flown at another height' * unscaled}.",)


def scores_table(manifest: Manifest) -> str:
    training = _training(manifest)
    rows = [
        (f"{own['label']}, {when}", own)
        for at in range(len(training["after"]["classes"]))
        for when in ("before", "after")
        if training[when] and (own := training[when]["classes"][at])
    ]
    lines = table(rows)
    if training["before"] is None:
        lines.append(f"Before: {training['from']['weights']} has none of these classes.")
    return "\n".join(lines)


def warnings(manifest: Manifest) -> list[str]:
    training = _training(manifest)
    before, after = training["before"], training["after"]["f1"]
    if after is None:
        return ["The validation part has too few labels to tell whether the model is any good."]
    if before and (before["f1"] or 0) > after:
        return [
            f"The model got worse on the validation part: F1 {after:.3f} against "
            f"{before['f1']:.3f}. Keep the starting one, or label more and train for longer."
        ]
    if after < _WEAK_F1:
        return [
            f"At F1 {after:.3f} the model is too weak to count with. Check that every object has "
            "a box, and train for longer."
        ]
    if before and (best := before.get("best")) and best["f1"] >= after:
        return [
            f"The starting model does as well with --min-score {best['min_score']:g} "
            f"(F1 {best['f1']:.3f})."
        ]
    return []


def usage(manifest: Manifest, folder: str) -> str:
    if manifest.labels == (HEALTH,):
        question = "How many dead trees?"
    else:
        name = manifest.labels[0].lower()
        question = f"How many {name}{'' if name.endswith(('s', 'stock')) else 's'}?"
    return f"skytally ask IMAGE {shlex.quote(question)} --weights {shlex.quote(folder)}"


def card(manifest: Manifest, name: str) -> str:
    training = _training(manifest)
    start, (minutes, seconds) = training["from"], divmod(training["seconds"], 60)
    job = f"A detector for RGB aerial images. Its classes: {', '.join(manifest.labels)}."
    held, names = training["validation"], training["validation_images"]
    held += "" if held.endswith(names[0]) else f" ({_listed(names)})"
    paragraphs = [
        f"# {name}",
        "Tells dead tree crowns from living ones." if manifest.labels == (HEALTH,) else job,
        f"```sh\n{usage(manifest, name)}\n```",
        "## Training",
        f"Skytally {training['skytally']} fine-tuned `{start['weights']}` (revision "
        f"{start['revision'][:12]}) on {training['date']}, for {training['steps']:,} steps on the "
        f"{training['device']}: {minutes} min {seconds} s in all. The licences of those weights "
        "and of the images apply.",
        f"It learnt from {counted(training['boxes'])} in `{training['truth']}`, on "
        f"{_listed(training['images'])}.",
        "## Scores",
        f"On {held}, which it did not learn from. The threshold was chosen there too, so these "
        "are a little high. `skytally evaluate` on other labelled images gives a fair score.",
        f"```text\n{scores_table(manifest)}\n```",
        *([] if manifest.labels == (HEALTH,) else ["## Settings", _settings(manifest)]),
        "## Limits",
        "\n".join(f"- {text}" for text in (*warnings(manifest), *limits(manifest))),
    ]
    return "\n\n".join(paragraphs) + "\n"


def _settings(manifest: Manifest) -> str:
    if manifest.gsd_m is None:
        scale = "Its images had no known scale, so it expects objects of the same size in pixels."
    else:
        scale = (
            f"Images are resampled to {100 * manifest.gsd_m:.3g} cm/px. One with no known scale is "
            f"taken to be at {100 * manifest.gsd_m * manifest.zoom:.3g} cm/px, as its own were."
        )
    text = (
        f"Scores count from {manifest.min_score:g}. Of two boxes that overlap by more than "
        f"{manifest.iou_threshold:g}, the weaker goes. {scale}"
    )
    if manifest.network == "small":
        return text
    patch = round(manifest.patch_size / manifest.zoom)
    return (
        f"{text}\n\nDeepForest loads this folder with `load_model`. For images like those it "
        f"learnt from, give `predict_tile` a `patch_size` of {patch}, and keep the scores from "
        f"{manifest.min_score:g}."
    )


def _training(manifest: Manifest) -> dict[str, Any]:
    assert manifest.training is not None
    return manifest.training


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(f"`{name}`" for name in names[:_MOST_NAMES]) + more
