"""What a model of our own says about itself, in the JSON file beside its weights."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, ValidationError

from skytally.detection.detector import DetectorProfile
from skytally.domain.classes import TREE
from skytally.errors import InputError

MANIFEST_FORMAT = 2
TRAINED = "skytally"
"""The stem of the files in a folder that ``skytally train`` or ``teach`` wrote."""
TRAINED_MANIFEST = f"{TRAINED}.json"
FILTERS_FILE = f"{TRAINED}.safetensors"

Scoring = tuple[float, float, float]
"""The weights of ``crown_maps.score_terms``."""
PLAIN_SCORING: Scoring = (1.0, 0.0, 0.0)
SEVERAL = "several views"
"""The scoring for maps that are averaged."""
LIGHT = "light"
"""The scoring and the files of a narrower int8 copy, for the windows that get one view."""
SEVERAL_VIEWS_PX = 768
"""A window up to this size is looked at in several views, which is slower and finds more."""

_SCORE_FLOOR = 0.1
_OVERLAP_PX = 76


class PeakRule(BaseModel):
    """How a taught model's map is read."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    sharpening: float = 0
    """It parts touching animals. Below 0 it blurs, so that a long animal has one peak."""
    at_edge: bool = True
    """Whether an animal counts that the image's edge cuts in half. People differ on this."""


class Manifest(BaseModel):
    """The defaults are the bundled tree detector's. ``DetectorProfile`` explains the settings."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format: int = MANIFEST_FORMAT
    network: Literal["small", "deepforest", "taught"] = "small"
    revision: str = ""
    """Of a small model's OpenVINO files, or a taught one's filters."""
    precision: Literal["f32", "int8"] = "f32"
    """What ``--precision auto`` runs a small model in."""
    labels: tuple[str, ...] = Field(default=(TREE,), min_length=1)
    """In the order of the network's outputs. An alive/dead classifier has ``health``."""
    gsd_m: PositiveFloat | None = 0.1
    coarsest_gsd_m: PositiveFloat | None = 0.5
    zoom: float = Field(default=1.0, ge=0.001, le=10)
    patch_size: int = Field(default=1024, ge=32, le=4096)
    patch_overlap: float = Field(default=0.1, ge=0, le=0.9)
    iou_threshold: float = Field(default=0.3, ge=0, le=1)
    min_score: float = Field(default=0.3, ge=0, le=1)
    scoring: dict[str, Scoring] = Field(default_factory=dict)
    """By precision, since quantising shifts the logits; and for ``SEVERAL`` and ``LIGHT``."""
    any_scale: bool = False
    """It has a canopy mask, and was trained to be run at the scale that suits an image's crowns."""
    sure_score: float = Field(default=0, ge=0, le=1)
    unsure_margin: float = Field(default=0, ge=0)
    """Of an alive/dead classifier."""
    limits: tuple[str, ...] | None = None
    """Sentences for every answer that rests on the model."""
    features: str = ""
    """The revision of the feature network that a taught model reads."""
    points: bool = False
    animal_px: PositiveFloat = 28
    """The size at which a taught model sees a typical animal."""
    peak_rule: PeakRule = PeakRule()
    zooms: dict[str, PositiveFloat] = Field(default_factory=dict)
    """That of each image that it was taught on, by the hash of its pixels."""
    training: dict[str, Any] | None = None
    """How it was trained and what it scored, for people and scripts. Detection ignores it."""

    @classmethod
    def read(cls, path: Path) -> Manifest:
        try:
            content = json.loads(path.read_bytes())
            if content["format"] > MANIFEST_FORMAT:
                raise InputError(
                    f"The model in {path.parent} is in a newer format. Upgrade Skytally."
                )
            return cls.model_validate(content)
        except ValidationError as error:
            problem = error.errors()[0]
            cause = f"{problem['loc'][0]} {problem['msg'].removeprefix('Input ')}"
            raise _damaged(path.parent, f"in its {path.name}, {cause}") from None
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise _damaged(path.parent, f"its {path.name} is damaged ({error})") from error

    def write(self, path: Path) -> None:
        path.write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")

    @property
    def profile(self) -> DetectorProfile:
        return DetectorProfile(
            labels=self.labels,
            gsd_m=self.gsd_m,
            patch_size=self.patch_size,
            patch_overlap=self.patch_overlap,
            iou_threshold=self.iou_threshold,
            min_score=self.min_score,
            score_floor=min(_SCORE_FLOOR, self.min_score),
            resizes_windows=self.network == "deepforest",
            coarsest_gsd_m=self.coarsest_gsd_m,
            zoom=self.zoom,
            points=self.points,
            sure_score=self.sure_score,
            overlap_px=_OVERLAP_PX if self.any_scale else None,
            # Rounding may add a few pixels to a window.
            small_patch=SEVERAL_VIEWS_PX - 8 if self.any_scale else None,
        )


@dataclass(frozen=True)
class SmallFolder:
    """A small model that ``skytally train`` or ``teach`` wrote."""

    folder: Path
    manifest: Manifest

    @classmethod
    def at(cls, folder: Path) -> SmallFolder | None:
        """None if the folder holds another kind of model."""
        manifest = trained_manifest(folder)
        if manifest is None or manifest.network == "deepforest":
            return None
        if manifest.revision != weights_revision(folder, TRAINED):
            raise _damaged(folder, f"its weights are not those that {TRAINED_MANIFEST} describes")
        return cls(folder, manifest)

    @property
    def name(self) -> str:
        return str(self.folder)

    @property
    def revision(self) -> str:
        """Covers all that changes a window's boxes, should the manifest be edited."""
        own = repr((self.manifest.revision, self.manifest.scoring))
        if self.manifest.network == "taught":
            own += repr((self.manifest.peak_rule, self.manifest.points))
        return hashlib.sha256(own.encode()).hexdigest()[:16]


def trained_manifest(folder: Path) -> Manifest | None:
    path = folder / TRAINED_MANIFEST
    return Manifest.read(path) if path.is_file() else None


def weights_revision(folder: Path, name: str) -> str:
    kinds = ("float", "int8", LIGHT)
    files = [folder / f"{name}.{kind}.{end}" for kind in kinds for end in ("xml", "bin")]
    files.append(folder / f"{name}.safetensors")
    stored = b"".join(file.read_bytes() for file in files if file.is_file())
    return hashlib.sha256(stored).hexdigest()[:12]


def changed_model(folder: Path) -> InputError:
    """Its boxes would be stored under the revision of the weights that were there before."""
    return InputError(f"The model {folder} has changed since it was opened. Start Skytally again.")


def _damaged(folder: Path, cause: str) -> InputError:
    return InputError(
        f"The model {folder} cannot be used: {cause}. Copy the whole folder again, or choose "
        "other --weights."
    )
