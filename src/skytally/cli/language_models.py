"""The part of ``skytally models`` that concerns language, vision and speech models."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skytally.cli.terminal import ProgressDisplay
from skytally.domain.events import finished
from skytally.llm.protocols import ROLES

if TYPE_CHECKING:
    from skytally.settings import Settings

NAMES = (*ROLES, "voice")


def states(settings: Settings) -> dict[str, str]:
    from skytally.llm.pool import ModelPool

    pool = ModelPool(settings)
    names = {role: pool.name(role) for role in ROLES}
    return {role: f"{name}, {pool.state(role)}" if name else "none" for role, name in names.items()}


def local(settings: Settings) -> list[str]:
    """Those that would run on this machine."""
    from skytally.llm import speech
    from skytally.llm.pool import ModelPool

    pool = ModelPool(settings)
    roles: list[str] = [role for role in ROLES if pool.state(role) not in ("off", "served")]
    return [*roles, "voice"] if roles and speech.installed() else roles


def pull(name: str, settings: Settings) -> str:
    from skytally.llm.model_files import ModelFiles
    from skytally.llm.pool import ModelPool
    from skytally.llm.speech import fetch_voice

    pool = ModelPool(settings)
    with ProgressDisplay() as display:
        for role in ROLES:
            if role == name:
                finished(pool.pull(role), display)
                return f"ready: {pool.name(role)}"
        finished(fetch_voice(settings.voice, ModelFiles(settings.home)), display)
    return f"ready: {settings.voice}"
