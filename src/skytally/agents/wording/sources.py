"""What an answer rests on: which model found the boxes, and from what score."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.agents.wording.figures import exact, listed
from skytally.agents.wording.queries import plural
from skytally.analysis.inventory import Inventory
from skytally.domain.plan import Query


def sources(inventory: Inventory, queries: Sequence[Query]) -> list[str]:
    """A sentence for each detector behind the queries. Imported boxes need none."""
    selections = [selection for query in queries for selection in query.selections()]
    detectors: dict[str, list[str]] = {}
    for label, layer in inventory.layers.items():
        uses = [one for one in selections if label in inventory.labels(one)]
        if uses and (weights := layer.provenance.get("weights")):
            model = f"the {weights} model"
            # A score named in the question takes the place of the default threshold.
            if layer.min_score is not None and not all(one.score for one in uses):
                model += f", keeping scores of {exact(layer.min_score)} or more"
            detectors.setdefault(model, []).append(plural(label))
    return [f"The {listed(classes)} were found by {model}." for model, classes in detectors.items()]
