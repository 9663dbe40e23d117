"""Options that several commands share. None means "not given", so the environment can apply."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

Command = Callable[..., None]


def _detection(text: str, *names: str, metavar: str | None = None) -> Any:
    return Option(
        *names, help=text, metavar=metavar, show_default=False, rich_help_panel="Detection"
    )


Image = Annotated[
    Path,
    Argument(
        help="A GeoTIFF, JPEG, PNG, WebP or VRT; or a folder with one flight's photos or tiles.",
        show_default=False,
    ),
]
Images = Annotated[
    list[Path],
    Argument(metavar="IMAGE...", help="Images, folders or quoted patterns.", show_default=False),
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
DetectionsFile = Annotated[
    Path | None, Option(metavar="FILE", help="Use these boxes or points, and run no detector.")
]
ZonesFile = Annotated[
    Path | None, Option(metavar="FILE", help="Named places in a GIS file, or a table of plots.")
]
PlotsFile = Annotated[
    Path | None, Option(metavar="FILE", help="A CSV or Excel table of plots, beside the zones.")
]
HeightsFile = Annotated[
    Path | None, Option(metavar="FILE", help="A canopy height model, or a surface model.")
]
TerrainFile = Annotated[
    Path | None, Option(metavar="FILE", help="The terrain model under a surface model.")
]
Before = Annotated[
    Path | None, Option(metavar="IMAGE", help="An earlier image or flight, to ask what changed.")
]
BeforeDetections = Annotated[
    Path | None, Option(metavar="FILE", help="The earlier image's boxes, in place of a detector.")
]

Debug = Annotated[bool, Option("--debug", help="Show a traceback on failure.")]


if TYPE_CHECKING:
    from skytally.settings import Settings


def settings_from(context: Context) -> Settings:
    """An option that has a setting's name sets it."""
    from skytally.settings import Settings

    given = {name: value for name, value in context.params.items() if value not in ((), [])}
    return Settings.load(**{name: given[name] for name in Settings.model_fields if name in given})


def class_names(what: str) -> list[str]:
    return [name.strip() for name in what.split(",") if name.strip()]


ModelFolder = Annotated[
    Path,
    Option(
        "--output",
        "-o",
        metavar="FOLDER",
        help="A new folder for the model.",
        show_default=False,
    ),
]
Truth = Annotated[
    Path,
    Option(
        metavar="FILE",
        help="The right boxes or points, in one file or a folder with one for each image.",
        show_default=False,
    ),
]


DETECTION = {
    "weights": Annotated[
        list[str] | None,
        _detection(
            "auto, deepforest, bundled, a folder or a hub id. "
            "Repeat it as CLASS=SOURCE for one class.",
            metavar="SOURCE",
        ),
    ],
    "precision": Annotated[str | None, _detection("Number format.", metavar="auto|f32|bf16|int8")],
    "device": Annotated[
        str | None, _detection("Where DeepForest-format models run.", metavar="auto|cpu|cuda|mps")
    ],
    "patch_size": Annotated[
        int | None,
        _detection("A window's side. By default it follows the scale.", metavar="PIXELS"),
    ],
    "patch_overlap": Annotated[
        float | None,
        _detection("The share of a window that the next one repeats.", metavar="0-0.9"),
    ],
    "iou_threshold": Annotated[
        float | None, _detection("Of two boxes that overlap more, the weaker goes.", metavar="0-1")
    ],
    "min_score": Annotated[
        float | None, _detection("The lowest score that counts.", metavar="0-1")
    ],
    "health": Annotated[
        bool | None, _detection("Classify trees as alive or dead.", "--health/--no-health")
    ],
    "exact": Annotated[
        bool | None, _detection("DeepForest's own windows and suppression, in f32.", "--exact")
    ],
    "force": Annotated[bool | None, _detection("Detect even on an unsuitable image.", "--force")],
    "scheduler": Annotated[
        str | None, _detection("Run detectors on this Dask scheduler's workers.", metavar="ADDRESS")
    ],
}
LAYERS = {
    "layer": Annotated[
        str | None, Option(metavar="NAME", help="The layer of boxes, in a GIS file with several.")
    ],
    "zone_layer": Annotated[
        str | None, Option(metavar="NAME", help="The layer of zones. By default, all.")
    ],
    "zone_field": Annotated[
        str | None, Option(metavar="NAME", help="The field that names the zones.")
    ],
}
HEIGHTS = {
    "min_height": Annotated[
        float | None,
        Option(metavar="METRES", help="Lower detections are ground or scrub. By default, 2."),
    ],
    "height_unit": Annotated[
        str | None, Option(metavar="m|ft|cm", help="Of the heights; overrides the file's.")
    ],
}
_SETTINGS = (
    DETECTION
    | HEIGHTS
    | LAYERS
    | {
        "gsd": Annotated[
            float | None,
            Option(metavar="METRES", help="The ground size of a pixel; overrides the file's."),
        ],
        "bands": Annotated[
            str | None,
            Option(metavar="R,G,B", help="The band numbers to use; overrides the file's tags."),
        ],
        "llm": Annotated[
            str | None,
            Option(
                metavar="auto|none|local|URL", help="The language model; also a hub id or folder."
            ),
        ],
    }
)


def with_settings(*names: str) -> Callable[[Command], Command]:
    """Gives a command the options of these settings, which ``settings_from`` reads, and --debug."""

    def extended(command: Command) -> Command:
        own = signature(command, eval_str=True).parameters
        named = partial(Parameter, kind=Parameter.KEYWORD_ONLY)
        every = [*own.values(), *(named(n, default=None, annotation=_SETTINGS[n]) for n in names)]
        every.append(named("debug", default=False, annotation=Debug))

        @wraps(command)
        def run(**given: Any) -> None:
            command(**{name: given[name] for name in own})

        run.__signature__ = Signature(every)  # type: ignore[attr-defined]
        run.__annotations__ = {one.name: one.annotation for one in every}
        return run

    return extended
