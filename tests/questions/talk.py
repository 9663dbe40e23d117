"""A conversation over boxes held in memory."""

import json

import shapely

from skytally.domain.answer import Answer
from skytally.domain.events import Progress
from skytally.domain.layer import Layer
from skytally.domain.scene import Scene
from skytally.errors import WeightsUnavailableError
from skytally.settings import Settings
from skytally.turn.orchestrator import Orchestrator


def scene(width=1000, height=1000, gsd=0.1, **fields):
    fields.setdefault("footprint", shapely.box(0, 0, width, height))
    plain = Scene("plot.tif", width, height, "hash", **fields)
    return plain.with_gsd(gsd) if gsd else plain


class Source:
    def __init__(self, detections, missing=(), min_score=None, changes=None, **layer):
        """With a threshold, the boxes pass for a detector's."""
        self.detects = min_score is not None
        layer["provenance"] = {"source": "imported", "file": "boxes.csv"}
        if self.detects:
            settings = {"min_score": min_score, "patch_size": 400}
            model = {"weights": "bundled", "reused": False}
            layer["provenance"] = {"source": "detector", **model, "settings": settings}
        self.detections, self.layer, self.missing = detections, layer, missing
        self.labels = (*dict.fromkeys(detections.labels.tolist()), *missing)
        self.changes, self.needs = changes or {}, []

    def fetch(self, scene, need):
        self.needs.append(need)
        if need.label not in self.labels or need.label in self.missing:
            raise WeightsUnavailableError(f"No model finds {need.label}.")
        yield Progress("detection", need.label)
        rows = self.detections.labels == need.label
        change = self.changes.get(need.label) if need.compared else None
        return Layer(need.label, self.detections[rows], change=change, **self.layer)


class Talk:
    """Each call is a new conversation. Answers pass through JSON, as stored ones do."""

    def __init__(self, scene, source, zones=(), classes=None):
        self.source = source
        compares = bool(getattr(source, "changes", None))
        self.orchestrator = Orchestrator(
            scene, source, zones, Settings(), classes=classes, compares=compares
        )

    def __call__(self, *questions):
        history = []
        for question in questions:
            answer = list(self.orchestrator.turn(question, history))[-1].answer
            stored = json.dumps(answer.to_dict(), allow_nan=False)
            history.append(Answer.from_dict(json.loads(stored)))
        return history[-1]
