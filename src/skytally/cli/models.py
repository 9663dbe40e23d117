"""``skytally models``: see, download and update the weights, as before going into the field."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from skytally import extras
from skytally.cli.options import settings_from, with_settings
from skytally.cli.terminal import ProgressDisplay, note
from skytally.domain.events import finished
from skytally.errors import InputError, WeightsUnavailableError
from skytally.llm.protocols import ROLES, ModelError

if TYPE_CHECKING:
    from skytally.detection.catalogue import Catalogue
    from skytally.settings import Settings

app = typer.Typer(help="List, download or update the models.", no_args_is_help=True)

_LANGUAGE_MODELS = (*ROLES, "voice")

Classes = Annotated[
    list[str] | None,
    typer.Argument(metavar="[CLASS]...", help="tree, bird, livestock, health or your own."),
]
Names = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[NAME]...", help="A class, health, planner, ecologist, vision or voice."
    ),
]


@app.command("list")
@with_settings("weights", "device", "llm")
def list_models(context: typer.Context) -> None:
    """Show the model that each class and role has on this machine. Uses no network."""
    from skytally.llm.pool import ModelPool

    settings, catalogue = _open(context, offline=True)
    for name in _chosen(catalogue, None):
        typer.echo(f"{name:<10} {_describe(catalogue, name)}")
    pool = ModelPool(settings)
    for role in ROLES:
        model = pool.name(role)
        typer.echo(f"{role:<10} {model}, {pool.state(role)}" if model else f"{role:<10} none")


@app.command()
@with_settings("weights", "precision", "device", "llm")
def pull(context: typer.Context, names: Names = None) -> None:
    """Download and prepare the models, so that later questions need no network and no wait."""
    settings, catalogue = _open(context)

    def pull_one(name: str) -> str:
        if name in _LANGUAGE_MODELS:
            return _pull_language_model(name, settings)
        if hub_id := catalogue.hub_id(name):
            catalogue.downloads.get(hub_id, retry=True)
        return _prepare(catalogue, name)

    roles = [name for name in names or () if name in _LANGUAGE_MODELS]
    classes = [name for name in names or () if name not in roles]
    named = [*(_chosen(catalogue, classes) if classes else ()), *roles]
    _for_each(named or [*_served(catalogue), *_local_language_models(settings)], pull_one)


@app.command()
@with_settings("weights", "precision", "device")
def update(context: typer.Context, classes: Classes = None) -> None:
    """Move downloaded models to their newest revisions. Counts may change afterwards."""
    settings, catalogue = _open(context)
    downloads, hub_ids = catalogue.downloads, _hub_ids(settings, classes)

    def update_one(hub_id: str) -> str:
        before = downloads.revision(hub_id) if downloads.is_held(hub_id) else None
        after = downloads.update(hub_id).revision
        if before == after:
            return f"is up to date at {after[:12]}"
        return f"moved from {(before or 'nothing')[:12]} to {after[:12]}"

    held = [hub_id for hub_id in hub_ids if classes or downloads.is_held(hub_id)]
    if not held:
        typer.echo("No downloaded model is in use. `skytally models pull` downloads them.")
        return
    _for_each(held, update_one)
    updated = [name for name in _chosen(catalogue, classes) if catalogue.hub_id(name) in held]
    _for_each(updated, lambda name: _prepare(catalogue, name))


def _open(context: typer.Context, offline: bool = False) -> tuple[Settings, Catalogue]:
    from skytally.detection.catalogue import Catalogue

    settings = settings_from(context)
    return settings, Catalogue(settings, offline=offline)


def _hub_ids(settings: Settings, classes: list[str] | None) -> list[str]:
    from skytally.detection.catalogue import Catalogue
    from skytally.detection.deepforest.choices import WeightsChoices

    if not classes:
        # Without opening any checkpoint, so that a damaged one can be replaced.
        return WeightsChoices.parse(settings.weights).hub_ids
    catalogue = Catalogue(settings)
    wanted = [catalogue.hub_id(name) for name in _chosen(catalogue, classes)]
    return [hub_id for hub_id in dict.fromkeys(wanted) if hub_id]


def _chosen(catalogue: Catalogue, classes: list[str] | None) -> list[str]:
    from skytally.detection.deepforest.choices import HEALTH, spelled_as

    known = (*catalogue.labels, HEALTH)
    chosen = []
    for name in classes or known:
        if (label := spelled_as(name, known)) is None:
            raise InputError(f"There is no class {name}. The choices are {', '.join(known)}.")
        chosen.append(label)
    return chosen


def _served(catalogue: Catalogue) -> list[str]:
    """With ``--weights bundled``, having no bird model is no failure."""
    return [name for name in _chosen(catalogue, None) if catalogue.has_source(name)]


def _for_each(names: list[str], action: Callable[[str], str]) -> None:
    """One model that cannot be had does not stop the others."""
    failed = []
    for name in names:
        try:
            typer.echo(f"{name:<10} {action(name)}")
        except (WeightsUnavailableError, ModelError) as error:
            typer.echo(f"{name:<10} {error}", err=True)
            failed.append(name)
    if failed:
        raise WeightsUnavailableError(f"Could not get {', '.join(failed)}; the causes are above.")


def _prepare(catalogue: Catalogue, name: str) -> str:
    from skytally.detection.deepforest.models import DeepForestModel

    model = catalogue.model(name)
    if isinstance(model, DeepForestModel):
        model.network()
    identity = model.identity
    if catalogue.hub_id(name) and identity.weights.startswith("bundled/"):
        raise WeightsUnavailableError(model.caveats[0])
    return (
        f"ready: {identity.weights} at {identity.revision[:12]}, "
        f"{identity.precision} on {identity.device}"
    )


def _describe(catalogue: Catalogue, name: str) -> str:
    from skytally.detection.deepforest.models import DeepForestModel

    hub_id = catalogue.hub_id(name)
    absent = f" ({hub_id} is not downloaded)" if hub_id else ""
    try:
        model = catalogue.model(name)
    except WeightsUnavailableError:
        return f"none{absent}"
    if not isinstance(model, DeepForestModel):
        weights, revision = model.identity.weights, model.identity.revision
        shipped = weights.startswith("bundled/")
        if shipped and hub_id and catalogue.downloads.is_held(hub_id):
            return f"bundled. {model.caveats[0]}"
        return f"bundled{absent}" if shipped else f"{weights} at {revision[:12]}, f32"
    checkpoint = model.checkpoint
    precision = model.verdict or "precision not yet checked"
    return f"{checkpoint.name} at {checkpoint.revision[:12]}, {precision}"


def _local_language_models(settings: Settings) -> list[str]:
    """Those that would run on this machine. Under ``auto``, doing without them is no failure."""
    from skytally.llm.pool import ModelPool

    pool = ModelPool(settings)
    roles: list[str] = []
    for role in ROLES:
        if pool.state(role) in ("off", "served"):
            continue
        try:
            if not pool.is_named(role):
                pool.require(role, asked_for=True)
            roles.append(role)
        except ModelError as error:
            note(f"{role:<10} skipped. {error}")
    return [*roles, "voice"] if roles and extras.installed("speech") else roles


def _pull_language_model(name: str, settings: Settings) -> str:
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
