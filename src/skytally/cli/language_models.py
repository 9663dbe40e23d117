"""The part of ``skytally models`` that concerns language, vision and speech models."""

from __future__ import annotations

from typing import TYPE_CHECKING

from skytally.cli.terminal import ProgressDisplay
from skytally.domain.events import finished
from skytally.language.protocols import ROLES

if TYPE_CHECKING:
    from skytally.settings import Settings

NAMES = (*ROLES, "voice")


def states(settings: Settings) -> dict[str, str]:
    from skytally.language.roster import Roster

    roster = Roster(settings)
    names = {role: roster.name(role) for role in ROLES}
    return {
        role: f"{name}, {roster.state(role)}" if name else "none" for role, name in names.items()
    }


def local(settings: Settings) -> list[str]:
    """Those that would run on this machine."""
    from skytally.language import speech
    from skytally.language.roster import Roster

    roster = Roster(settings)
    roles: list[str] = [role for role in ROLES if roster.state(role) not in ("off", "served")]
    return [*roles, "voice"] if roles and speech.installed() else roles


def pull(name: str, settings: Settings) -> str:
    from skytally.language.roster import Roster
    from skytally.language.shelf import Shelf
    from skytally.language.speech import fetch_voice

    roster = Roster(settings)
    with ProgressDisplay() as display:
        for role in ROLES:
            if role == name:
                finished(roster.pull(role), display)
                return f"ready: {roster.name(role)}"
        finished(fetch_voice(settings.voice, Shelf(settings.home)), display)
    return f"ready: {settings.voice}"
