"""Finding the boxes of an answer that the first release stored.

It kept no copy of imported boxes, and numbered a user's own classes by their place in a list. Both
are worked out again here, and refused unless they can be shown to be the boxes that were cited.
"""

from __future__ import annotations

from skytally.domain.answer import Answer, Finding
from skytally.domain.detections import FIRST_MARKED_ID, FIXED_BLOCKS, IDS_PER_CLASS
from skytally.domain.layer import Layer
from skytally.domain.provenance import LayerProvenance
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.queries.evaluation import evaluate
from skytally.project.chat import Chat
from skytally.sources.imported import ImportedBoxes


class _ByGap(Regions):
    """That release took a box to be near a zone if any part of it was."""

    near = Regions.reaching


def traced_layers(chat: Chat, answer: Answer, scene: Scene) -> dict[str, LayerProvenance]:
    """The answer's layers, with what later answers record for themselves."""
    source, layers = chat.project.source, answer.provenance["layers"]
    traced: dict[str, LayerProvenance] = {}
    for label, layer in layers.items():
        if layer["source"] == "detector":
            traced[label] = {**layer, "first_id": _block(chat, answer, label) * IDS_PER_CLASS}
        elif (
            layer["source"] == "imported"
            and isinstance(source, ImportedBoxes)
            and label in source.labels
        ):
            traced[label] = {**layer, "results": source.layer(label, {}).provenance["results"]}
        else:
            raise _changed()
    files = {layer["file"] for layer in layers.values() if layer["source"] == "imported"}
    certain = _untouched(chat, files) if files else len(set(layers) - set(FIXED_BLOCKS)) < 2
    if not (certain or _gives_the_same(chat, answer, scene, traced)):
        raise _changed()
    return traced


def _block(chat: Chat, answer: Answer, label: str) -> int:
    if label in FIXED_BLOCKS:
        return FIXED_BLOCKS[label]
    own = set(answer.provenance["layers"]) - set(FIXED_BLOCKS)
    ids = (id_ for finding in answer.findings for id_ in finding.ids if id_ < FIRST_MARKED_ID)
    cited = {id_ // IDS_PER_CLASS for id_ in ids} - set(FIXED_BLOCKS.values())
    if own == {label} and cited:
        return cited.pop()
    return list(dict.fromkeys([*FIXED_BLOCKS, *chat.project.source.labels, label])).index(label)


def _untouched(chat: Chat, names: set[str]) -> bool:
    path, conversation = chat.project.files.detections, chat.conversation
    first = conversation.inputs.get("detections")
    if path is None or str(path.absolute()) != first or names != {path.name}:
        return False
    state = path.stat()
    return max(state.st_mtime, state.st_ctime) < conversation.started_at


def _gives_the_same(
    chat: Chat, answer: Answer, scene: Scene, traced: dict[str, LayerProvenance]
) -> bool:
    project = chat.project
    layers = {name: Layer(name, project.boxes_of(name, one), one) for name, one in traced.items()}
    inventory = Inventory(_ByGap(scene, project.zones), layers)
    queries = answer.plan.queries if answer.plan and answer.findings else ()
    try:
        again = [evaluate(inventory, query) for query in queries]
    except UnanswerableError:
        return False
    ids = {id_ for findings in again for id_ in findings[0].ids}
    figures = {_figures(one) for findings in again for one in findings if one.name != "test"}
    return ids == set(answer.highlight.ids) and figures <= set(map(_figures, answer.findings))


def _figures(finding: Finding) -> str:
    cells = [finding.value, *(cell for row in finding.table for cell in row.values())]
    return repr([round(float(cell), 5) if isinstance(cell, float) else cell for cell in cells])


def _changed() -> InputError:
    return InputError(
        "That answer's boxes, zones or classes have changed since it was given, and the release "
        "that stored it kept no copy. Ask it again, or put the earlier files back."
    )
