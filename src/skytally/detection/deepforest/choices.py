"""Reads ``--weights``: comma-separated choices, each ``SOURCE`` or ``CLASS=SOURCE``."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from skytally.detection.deepforest.checkpoint import CONFIG_FILE, TENSOR_FILE
from skytally.detection.manifest import TRAINED_MANIFEST
from skytally.domain.classes import CLASSES
from skytally.downloads.hub import is_hub_id
from skytally.errors import InputError

HEALTH = "health"
"""Stands where a class would, for the alive/dead classifier."""

PUBLISHED = {label: kind.published for label, kind in CLASSES.items() if kind.published}
PUBLISHED[HEALTH] = "weecology/cropmodel-deadtrees"
POLICIES = ("auto", "deepforest", "bundled")

WeightsSource = str | Path
"""A policy, a hub id or a folder."""

_PICKLES = (".pt", ".pth", ".pl", ".ckpt", ".bin", ".pkl")


@dataclass(frozen=True)
class WeightsChoices:
    policy: str
    """For every class that nothing else covers."""
    assigned: dict[str, WeightsSource]
    """By class."""
    unassigned: tuple[WeightsSource, ...]
    """Checkpoints that serve whichever classes they name."""

    @classmethod
    def parse(cls, weights: str) -> WeightsChoices:
        assigned: dict[str, WeightsSource] = {}
        bare: list[WeightsSource] = []
        for part in [weights] if _exists(weights) else weights.split(","):
            name, equals, text = part.partition("=")
            if not equals or _exists(part):
                bare.append(_source(part.strip()))
                continue
            label = standard_label(name.strip())
            if not label:
                raise InputError(f"--weights {part} names no class. Write it like bird=FOLDER.")
            if label.lower() in map(str.lower, assigned):
                raise InputError(f"--weights gives two sources for {label}. Keep one.")
            assigned[label] = _source(text.strip())
        policies = {str(source) for source in bare if source in POLICIES}
        if len(policies) > 1:
            raise InputError(f"--weights says both {' and '.join(sorted(policies))}. Keep one.")
        unassigned = tuple(source for source in bare if source not in POLICIES)
        return cls(policies.pop() if policies else "auto", assigned, unassigned)

    @property
    def hub_ids(self) -> list[str]:
        """Every checkpoint on the hub that these choices may use."""
        by_class = dict.fromkeys(PUBLISHED, self.policy) | self.assigned
        named = [hub_id_of(source, label) for label, source in by_class.items()]
        bare = [source for source in self.unassigned if isinstance(source, str)]
        return [hub_id for hub_id in dict.fromkeys(named + bare) if hub_id]


def hub_id_of(source: WeightsSource, label: str) -> str | None:
    if isinstance(source, Path) or source == "bundled":
        return None
    return PUBLISHED.get(label) if source in POLICIES else source


def spelled_as(name: str, labels: tuple[str, ...]) -> str | None:
    """The label that a user means by a name, whatever its capitals."""
    wanted = standard_label(name).lower()
    return next((label for label in labels if label.lower() == wanted), None)


def standard_label(name: str) -> str:
    """Skytally's spelling of its own classes; any other name is left as it is."""
    spellings = {label.lower(): label for label in (*CLASSES, HEALTH)}
    return spellings.get(name.lower().removesuffix("s"), name)


def _source(text: str) -> WeightsSource:
    if text.lower() in POLICIES:
        return text.lower()
    if _exists(text):
        path = Path(text).expanduser().absolute()
        if path.is_dir():
            return path
        if path.name in (CONFIG_FILE, TENSOR_FILE, TRAINED_MANIFEST):
            return path.parent
    if text.endswith(_PICKLES):
        raise InputError(
            f"--weights {text} is a pickle, which can run code and is never loaded. Load it in "
            "DeepForest, call model.model.save_pretrained(FOLDER), and give that folder."
        )
    if is_hub_id(text) and not _exists(text):
        return text
    raise InputError(
        f"--weights {text!r} is not {', '.join(POLICIES)}, a hub id such as owner/name, or a "
        f"folder from `skytally teach` or `train`, or one with {CONFIG_FILE} and {TENSOR_FILE}."
    )


def _exists(text: str) -> bool:
    try:
        return bool(text) and Path(text).expanduser().exists()
    except (OSError, RuntimeError):
        return False
