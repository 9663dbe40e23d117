"""Keeps Hugging Face's libraries from reporting on their use."""

import os

TELEMETRY_OFF = {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_XET_TELEMETRY_ENABLED": "0"}


def switch_off_telemetry() -> None:
    """For this process and its children.

    ``hf_xet``, which moves large files and reports each transfer, is in Rust and sees only the
    environment. ``huggingface_hub`` read the environment once, when it was imported.
    """
    os.environ.update(TELEMETRY_OFF)
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True
