"""Compiles and runs OpenVINO models on the CPU, from several threads at once."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from types import ModuleType
from typing import Any

from numpy.typing import NDArray


def import_openvino() -> ModuleType:
    """OpenVINO without its telemetry, which otherwise reports the import itself.

    OpenVINO and NNCF both fall back to a silent stub when that package cannot be imported.
    """
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    import openvino

    module: ModuleType = openvino
    return module


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def stream_count() -> int:
    """Windows in flight at once. Windows share cores better than one window's layers do."""
    return min(usable_cores(), 4)


class Network:
    """A model that is built and compiled at its first call."""

    # OpenVINO's bindings release the GIL while they set up C++ statics on first use, and a second
    # thread that arrives just then deadlocks the process. So first calls go one at a time.
    _first_call = threading.RLock()

    def __init__(self, build: Callable[[], Any], precision: str, streams: int) -> None:
        self._build = build
        self._streams = streams
        self._precision = precision
        self._compiled: Any = None
        self._warm = False
        self._own = threading.local()

    def __call__(self, *inputs: NDArray[Any]) -> tuple[NDArray[Any], ...]:
        if not self._warm:
            with self._first_call:
                if not self._warm:
                    self._compiled = self._compile()
                    outputs = self._infer(inputs)
                    self._warm = True
                    return outputs
        return self._infer(inputs)

    def _infer(self, inputs: tuple[NDArray[Any], ...]) -> tuple[NDArray[Any], ...]:
        if not hasattr(self._own, "request"):
            self._own.request = self._compiled.create_infer_request()
        return tuple(self._own.request.infer(list(inputs)).to_tuple())

    def _compile(self) -> Any:
        options = {
            # Left alone, OpenVINO would pick bf16 or f16 wherever the processor has it.
            "INFERENCE_PRECISION_HINT": "bf16" if self._precision == "bf16" else "f32",
            "NUM_STREAMS": self._streams,
            "ENABLE_CPU_PINNING": False,
        }
        return import_openvino().Core().compile_model(self._build(), "CPU", options)
