"""Every setting and its default. Each can also be set as ``SKYTALLY_<NAME>`` in the environment."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from skytally.errors import InputError


class FromEnvironment(BaseModel):
    """A field that is not given is read from its ``SKYTALLY_`` variable."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_default=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _over_the_environment(cls, given: dict[str, Any]) -> dict[str, Any]:
        """pydantic-settings would do this, but brings asyncio and more into every command."""
        variables = {name.lower(): text for name, text in os.environ.items() if text}
        found = {name: variables.get(f"skytally_{name}") for name in cls.model_fields}
        return {name: text for name, text in found.items() if text} | given


class Settings(FromEnvironment):
    """None leaves a detection setting to the model in use."""

    home: Path = Field(default_factory=lambda: user_data_path("skytally", appauthor=False))
    llm: str = "auto"
    """``auto``, ``none``, ``local``, a hub id, a folder, or an endpoint as ``URL[#MODEL]``."""
    planner_llm: str | None = None
    ecologist_llm: str | None = None
    vision_llm: str | None = None
    llm_timeout: float = Field(default=60.0, gt=0)
    llm_memory_gb: float | None = Field(default=None, gt=0)
    """None is 7 GB, three quarters of a CUDA card, or half of a Mac's memory."""
    language: str | None = Field(default=None, pattern=r"^[^\W\d_][\w -]+$", max_length=30)
    """Of replies, as a name or a code. None is the question's."""
    voice: str = "en_US-ljspeech-medium"

    gsd: float | None = Field(default=None, gt=0)
    bands: str | None = None
    layer: str | None = None
    """Of a GIS file of boxes. Several are separated by commas, as in ``zone_layer``."""
    zone_layer: str | None = None
    zone_field: str | None = None
    min_height: float = Field(default=2.0, ge=0)
    """In metres. With a height model, a detector's lower boxes are dropped; lower ground is gap."""
    height_unit: Literal["m", "ft", "cm"] | None = None
    """Of a height model's values. None is what its file says."""

    weights: str = "auto"
    """Comma-separated choices, each ``SOURCE`` or ``CLASS=SOURCE``."""
    precision: Literal["auto", "f32", "bf16", "int8"] = "auto"
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    patch_size: int | None = Field(default=None, ge=32, le=20_000)
    patch_overlap: float | None = Field(default=None, ge=0, le=0.9)
    iou_threshold: float | None = Field(default=None, ge=0, le=1)
    min_score: float | None = Field(default=None, ge=0, le=1)
    health: bool | None = None
    """Classify trees as alive or dead: always, never, or (None) when a question needs it."""
    exact: bool = False
    force: bool = False
    scheduler: str | None = None
    """The address of a Dask scheduler whose workers run the detectors."""

    max_pixels: int = Field(default=50_000_000_000, gt=0)
    max_boxes: int = Field(default=5_000_000, gt=0)
    max_zones: int = Field(default=20_000, gt=0)
    max_question_length: int = Field(default=4_000, gt=0)
    max_described_tiles: int = Field(default=4, gt=0)
    cache_gb: float = Field(default=5.0, ge=0)

    @field_validator("home")
    @classmethod
    def _expand(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("weights", "bands", "layer", "zone_layer", mode="before")
    @classmethod
    def _as_text(cls, given: object) -> object:
        if isinstance(given, dict):
            given = [f"{label}={source}" for label, source in given.items()]
        if isinstance(given, list | tuple):
            return ",".join(map(str, given))
        return str(given) if isinstance(given, Path) else given

    @classmethod
    def load(cls, **given: Any) -> Settings:
        """The given values, then the environment, then the defaults. None is "not given"."""
        try:
            return cls(**{name: value for name, value in given.items() if value is not None})
        except ValidationError as error:
            problem = error.errors()[0]
            name = str(problem["loc"][0])
            if problem["type"] == "extra_forbidden":
                known = ", ".join(cls.model_fields)
                raise InputError(
                    f"There is no setting {name}. The settings are: {known}."
                ) from None
            advice = problem["msg"].removeprefix("Input ")
            raise InputError(f"The setting {name} {advice}, not {problem['input']!r}.") from None

    def overridden(self, **given: Any) -> Settings:
        return self.load(**{**self.model_dump(), **given})
