"""Rebuilds a bundled model from the public data: ``python -m recipes.rebuild tree DATA OUT``."""

import argparse
import logging
from collections.abc import Sequence
from pathlib import Path

from recipes import features, health, light_tree, tree
from skytally.errors import SkytallyError

_RECIPES = {"tree": tree, "light": light_tree, "health": health, "features": features}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=_RECIPES)
    parser.add_argument("data", type=Path, help="the data folder that docs/training.md describes")
    parser.add_argument("output", type=Path, help="the folder to write the model to")
    parser.add_argument("--steps", type=int)
    parser.add_argument(
        "--work",
        type=Path,
        default=Path("out/tree"),
        help="for the detector's outlines and checkpoints",
    )
    parser.add_argument("--start", type=Path, help="a folder whose tree detector to go on from")
    options = parser.parse_args(arguments)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("recipes").setLevel(logging.INFO)
    recipe = _RECIPES[options.model]
    further = {tree: (options.work, options.start), light_tree: (options.work,)}.get(recipe, ())
    try:
        recipe.rebuild(options.data, options.output, options.steps or recipe.STEPS, *further)
    except SkytallyError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
