"""Ask plain questions about aerial images; every figure traces to boxes.

The names in ``__all__`` are the public API. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from skytally.version import VERSION

if TYPE_CHECKING:
    from skytally.domain.answer import Answer, Finding
    from skytally.domain.detections import Detections
    from skytally.errors import InputError, SkytallyError
    from skytally.survey import Survey, open, teach
    from skytally.teaching.lesson import Lesson

__version__ = VERSION
__all__ = [
    "Answer",
    "Detections",
    "Finding",
    "InputError",
    "Lesson",
    "SkytallyError",
    "Survey",
    "open",
    "teach",
]

# Imported at first use, so that `skytally --help` does not wait for NumPy and GDAL.
_HOMES = {
    "Answer": "domain.answer",
    "Detections": "domain.detections",
    "Finding": "domain.answer",
    "InputError": "errors",
    "Lesson": "teaching.lesson",
    "SkytallyError": "errors",
    "Survey": "survey",
    "open": "survey",
    "teach": "survey",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'skytally' has no attribute {name!r}")
        return getattr(import_module(f"skytally.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
