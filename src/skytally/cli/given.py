"""Turns a command's options into settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typer import Context

if TYPE_CHECKING:
    from skytally.settings import Settings


def settings_from(context: Context) -> Settings:
    """An option that has a setting's name sets it."""
    from skytally.settings import Settings

    given = {name: value for name, value in context.params.items() if value not in ((), [])}
    return Settings.load(**{name: given[name] for name in Settings.model_fields if name in given})


def class_names(what: str) -> list[str]:
    return [name.strip() for name in what.split(",") if name.strip()]
