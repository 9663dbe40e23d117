"""What an answer rests on: whose boxes, and from what score."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.agents.wording.figures import exact, listed
from skytally.agents.wording.queries import plural
from skytally.domain.answer import Finding


def sources(findings: Sequence[Finding]) -> list[str]:
    """A sentence for each source among the findings that ``Inventory.sources`` gave."""
    files, weights, thresholds = (_of(findings, key) for key in ("file", "weights", "threshold"))
    sentences = [f"Based on the boxes in {name}." for name in dict.fromkeys(files.values())]
    detectors: dict[str, list[str]] = {}
    for label, name in weights.items():
        kept = (
            f", keeping scores of {exact(float(thresholds[label]))} or more"
            if label in thresholds
            else ""
        )
        detectors.setdefault(f"the {name} model{kept}", []).append(plural(label))
    return sentences + [
        f"The {listed(classes)} were found by {detector}."
        for detector, classes in detectors.items()
    ]


def _of(findings: Sequence[Finding], key: str) -> dict[str, str]:
    named = ((finding.name.rpartition(" "), finding.value) for finding in findings)
    return {label: str(value) for (label, _, last), value in named if last == key}
