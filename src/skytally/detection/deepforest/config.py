"""What a checkpoint's ``config.json`` may say. Keys that do not affect prediction are ignored."""

from typing import Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)

Architecture = Literal["resnet18", "resnet50"]


class _Config(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    label_dict: dict[str, int] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, given: object) -> object:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given

    @field_validator("label_dict")
    @classmethod
    def _numbered_from_zero(cls, numbers: dict[str, int]) -> dict[str, int]:
        if sorted(numbers.values()) != list(range(len(numbers))):
            raise ValueError("the classes must be numbered 0, 1, 2 and so on")
        return numbers

    @property
    def labels(self) -> tuple[str, ...]:
        """In the order of the network's outputs."""
        return tuple(sorted(self.label_dict, key=self.label_dict.__getitem__))


class DetectorConfig(_Config):
    """The defaults are torchvision's.

    ``nms_thresh`` and ``score_thresh`` are not read: DeepForest overrides them too when it loads.
    """

    architecture: Literal["retinanet"] = "retinanet"
    num_classes: PositiveInt = 1
    min_size: int = Field(default=800, ge=32, le=8_000)
    max_size: int = Field(default=1333, ge=32, le=8_000)
    image_mean: tuple[float, float, float] = IMAGENET_MEAN
    image_std: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = IMAGENET_STD
    topk_candidates: PositiveInt = 1000
    detections_per_img: PositiveInt = 300

    @model_validator(mode="after")
    def _names_each_class(self) -> Self:
        if len(self.labels) != self.num_classes and (self.labels or self.num_classes > 1):
            raise ValueError(f"label_dict must name each of the {self.num_classes} classes")
        return self


class Normalisation(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    mean: tuple[float, float, float] = IMAGENET_MEAN
    std: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = IMAGENET_STD


class ClassifierConfig(_Config):
    """The part under ``cropmodel``."""

    architecture: Architecture = "resnet50"
    resize: tuple[PositiveInt, PositiveInt] = (224, 224)
    resize_interpolation: Literal["bilinear", "nearest"] = "bilinear"
    normalize: Normalisation = Normalisation()
    expand: NonNegativeInt = 0

    @field_validator("normalize", mode="before")
    @classmethod
    def _on_or_off(cls, given: object) -> object:
        if isinstance(given, bool):
            return {} if given else {"mean": (0, 0, 0), "std": (1, 1, 1)}
        return given

    @model_validator(mode="after")
    def _tells_health(self) -> Self:
        if sorted(label.lower() for label in self.labels) != ["alive", "dead"]:
            named = ", ".join(self.labels) or "nothing"
            raise ValueError(f"label_dict must name Alive and Dead, but names {named}")
        return self

    @property
    def dead_output(self) -> int:
        return [label.lower() for label in self.labels].index("dead")
