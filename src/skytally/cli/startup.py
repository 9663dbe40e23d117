"""Keeps the process from work that only slows a short command."""

import atexit
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager


def tune_process() -> None:
    """Call it before NumPy or Pydantic is imported."""
    # The BLAS threads that NumPy and SciPy start only spin, and take cores from the detector.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would read every installed package's metadata in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # By default the imported modules are searched for garbage again and again, and at the exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


@contextmanager
def lasting_objects() -> Iterator[None]:
    """For imports: what they make stays until the exit, so it is never searched for garbage."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if collecting:
            gc.enable()
