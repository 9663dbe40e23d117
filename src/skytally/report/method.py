"""How the report's figures were made, in a forester's words, with what is needed to cite them."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import PurePath

import pyproj

from skytally.domain.classes import plural
from skytally.domain.provenance import LayerProvenance, ModelProvenance
from skytally.domain.scene import Scene
from skytally.geometry.ruler import METRES
from skytally.measures.base.wording import exact, figure, listed
from skytally.report.content import Block, Bullets, Heading, Text
from skytally.report.figures import Figures
from skytally.version import VERSION

_BUILT_IN, _DEEPFOREST = "bundled/", "weecology/"
_SCALES = {
    "georeference": "",
    "camera": ", as estimated from the camera's height and lens",
    "user": ", as stated by the surveyor",
}
_DEFINITIONS = {
    "mean crown diameter": "Crown diameter is the mean of two widths at right angles.",
    "dead": "The dead share leaves out trees that could not be told alive or dead. Its Wilson "
    "interval allows for the number of trees, and not for errors of classification.",
    "pattern": "Pattern is judged by the Clark-Evans test with edge correction, two-sided at 5%.",
}
_METHODS = {
    "plots": "Detections were counted in each plot by their centres. The mean of the plots' "
    "densities has a 95% interval from Student's t, with no finite-population correction.",
    "calibration": "The calibrated total is a ratio estimate: the count of detections, times the "
    "sum of the field counts over the sum of the detections in the same plots. Its interval comes "
    "from the jackknife, and is never narrower than misses by chance would make it.",
    "cells": "For a corrected figure, the image was divided into cells, which were drawn without "
    "replacement, with half of each cell's chance from its share of the detections and half from "
    "its share of the ground. A person counted each drawn cell. The figure is the count of "
    "detections at the draw plus Des Raj's unbiased estimate of its error. The interval is a t "
    "interval, widened on the side to which the errors are skewed, and never reaches below what "
    "was counted.",
    "rows": "Planting rows were found from the positions of the trees. An empty place is a "
    "planting place with no tree, between a row's first and last tree. "
    "Survival is live trees over planting places.",
    "followed": "Trees were matched one to one between the dates. A tree found on only one "
    "date counts as gone or new when the other date's weak detections and the pixels of both "
    "confirm it, or a person does. Any other is uncertain or unchanged, and counts on both dates. "
    "So the method leans towards missing a change rather than inventing one. It cannot see a tree "
    "under another's crown, or one that was found on neither date, and it does not tell felling "
    "from windthrow, or a crown that has shed its leaves from one that has died.",
    "moving": "Animals move, so only their totals are compared between the dates.",
}
_REFERENCES = {
    "pattern": [
        "Clark and Evans (1954), Ecology 35: the nearest-neighbour test; Donnelly (1978): its "
        "edge correction."
    ],
    "cells": [
        "Des Raj (1956), Journal of the American Statistical Association 51: the estimator for "
        "unequal chances without replacement.",
        "Perez, Maji and Sheldon (2024), AAAI: DISCount, counting by detector-based importance "
        "sampling.",
    ],
    _DEEPFOREST: ["Weinstein et al. (2020), Methods in Ecology and Evolution 11: DeepForest."],
    _BUILT_IN: [
        "Weinstein et al. (2021), PLoS Computational Biology 17: the labelled NEON crowns that the "
        "detector learnt from."
    ],
    "dead": [
        "Wilson (1927), Journal of the American Statistical Association 22: the interval for a "
        "share."
    ],
}


def method_section(figures: Figures) -> Iterator[Block]:
    used = figures.used
    place = figures.place_title.lower()
    thing = "A tree" if list(figures.trees.labels) == figures.labels else "Each object"
    definitions = [f"{thing} is counted in the {place} that holds its centre."]
    if rates := [rate for rate in ("stocking", "density") if rate in used]:
        definitions.append(
            f"For {listed(rates)}, the area is the imaged ground, without any blank margin."
        )
    definitions += [text for topic, text in _DEFINITIONS.items() if topic in used]
    paragraphs = [
        " ".join([*_imagery(figures), *_sources(figures.layers)]),
        " ".join([*definitions, *_cover(figures)]),
        " ".join(_heights(figures)),
        " ".join(_METHODS[topic] for topic in ("plots", "calibration") if topic in used),
        *(_METHODS[topic] for topic in ("cells", "rows") if topic in used),
        " ".join([*_earlier(figures), *(_METHODS[t] for t in ("followed", "moving") if t in used)]),
    ]
    yield Heading("Method")
    yield from map(Text, filter(None, paragraphs))


def reference_section(figures: Figures) -> Iterator[Block]:
    layers = figures.layers.values()
    weights = tuple(layer["weights"] for layer in layers if layer["source"] == "detector")
    cited = [
        reference
        for topic, references in _REFERENCES.items()
        if topic in figures.used or any(one.startswith(topic) for one in weights if "/" in topic)
        for reference in references
    ]
    if cited:
        yield Heading("References")
        yield Bullets(tuple(cited), quiet=True)


def resolution(scene: Scene, us_units: bool) -> str:
    assert scene.gsd_m is not None
    unit = "inch" if us_units else "cm"
    sides = dict.fromkeys(figure(side / METRES[unit]) for side in scene.gsd_m)
    return f"{' by '.join(sides)} {'inches' if us_units else 'cm'} per pixel"


def _imagery(figures: Figures) -> Iterator[str]:
    scene = figures.scene
    size = f"{scene.width:,} by {scene.height:,} pixels"
    if scene.gsd_m:
        scale = resolution(scene, figures.us_units) + _SCALES[scene.scale_source or "georeference"]
        yield f"The survey is of {scene.name}: {size}, at {scale}."
    else:
        yield f"The survey is of {scene.name}: {size}, at an unknown scale."
    if scene.crs:
        crs = pyproj.CRS(scene.crs)
        code = f" ({':'.join(authority)})" if (authority := crs.to_authority()) else ""
        name = "one of its own" if crs.name == "unknown" else crs.name
        north = "grid north" if crs.is_projected else "true north"
        yield f"Its coordinate system is {name}{code}, and the maps' arrows point to {north}."
    if photos := scene.photos:
        yield f"It is a mosaic of {len(photos.names):,}"
        yield (
            "tiles, joined by their coordinates."
            if photos.are_tiles
            else "photos, placed by their positions and by the features that neighbours share. "
            "Each piece of ground is taken from the photo that sees it most nearly from above, so "
            "that nothing which stands still is counted twice."
        )
    yield f"All figures were computed with Skytally {VERSION}."


def _sources(layers: dict[str, LayerProvenance], when: str = "") -> list[str]:
    """Classes that came the same way share a sentence."""
    ways: dict[str, list[str]] = {}
    for label, layer in layers.items():
        ways.setdefault(_source(layer), []).append(plural(label))
    said = [way.replace("{}", listed(things) + when, 1) for way, things in ways.items()]
    health = (one.get("health") for one in layers.values() if one["source"] == "detector")
    classifiers = dict.fromkeys(_model(one, "classifier") for one in health if one)
    return said + [f"Crowns were classed as alive or dead by {one}." for one in classifiers]


def _source(layer: LayerProvenance) -> str:
    """A sentence, with a place for the things."""
    if layer["source"] == "marks":
        return "The {} were marked by hand."
    if layer["source"] == "imported":
        least = layer.get("min_score")
        scores = "" if least is None else f", counting confidence scores of {exact(least)} or more"
        return f"Detections of {{}} were imported from {layer['file']}{scores}."
    least = layer["settings"]["min_score"]
    return (
        f"The {{}} were found by {_model(layer, 'detector')}, counting detections with a "
        f"confidence score of {exact(least)} or more on a scale of 0 to 1."
    )


def _model(model: ModelProvenance, kind: str) -> str:
    """A folder is named without the path to it, which is no business of the client's."""
    weights = model["weights"]
    if weights.startswith(_BUILT_IN):
        what = "tree detector" if kind == "detector" else kind
        return f"Skytally's built-in {what} (version {VERSION})"
    version = f"version {model['revision'][:7]}"
    if weights.startswith(_DEEPFOREST):
        return f"DeepForest's published {kind} ({weights}, {version})"
    return f"the {kind} “{PurePath(weights).name}” ({version})"


def _cover(figures: Figures) -> Iterator[str]:
    if "cover" not in figures.used:
        return
    label, *others = figures.trees.labels
    if not others and figures.chat.corrected_layer(label).canopy:
        yield "Cover is read from the detector's map of the canopy."
    else:
        yield (
            "Cover is the share of the ground under crowns, with overlaps counted once; a crown "
            "with no outline is taken as an ellipse."
        )


def _heights(figures: Figures) -> Iterator[str]:
    measured = [layer["heights"] for layer in figures.layers.values() if "heights" in layer]
    if not measured:
        return
    model = "The height model is" if " minus " in measured[0]["file"] else "Heights are from"
    yield f"{model} {measured[0]['file']}."
    yield "A tree's height is that of the model's highest cell within its crown."
    if "top height" in figures.used:
        tallest = "40 tallest trees an acre" if figures.us_units else "100 tallest trees a hectare"
        yield f"Top height is the mean height of the {tallest}."
    if least := max(one["min_height"] or 0 for one in measured):
        unit, dropped = "ft" if figures.us_units else "m", sum(one["dropped"] for one in measured)
        yield (
            f"Detections lower than {figure(least / METRES[unit], unit)} were left out as ground "
            f"or scrub: {dropped:,} in all."
        )
    else:
        yield "No minimum height was applied."


def _earlier(figures: Figures) -> Iterator[str]:
    if not (figures.earlier_layers and (earlier := figures.chat.project.earlier)):
        return
    name, photos = earlier.scene.name, earlier.scene.photos
    if photos:
        name += f", a mosaic of {len(photos.names):,} {'tiles' if photos.are_tiles else 'photos'},"
    yield f"For change, {name} was aligned with this image, and only ground in both was compared."
    yield from _sources(figures.earlier_layers, " at that date")
