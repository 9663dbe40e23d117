"""One of a visitor's images while it is in memory."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from skytally.domain.answer import Answer
from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.formats.plots.sheets import read_plot_table
from skytally.formats.vectors import read_layers
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.web.jobs import EventSink
from skytally.web.site import Site
from skytally.web.state import HEIGHT_ROLES, FileRole, ImageRecord, VisitorState, as_zone
from skytally.web.tiles import Tiles
from skytally.web.uploads import Uploads


@dataclass(frozen=True)
class OpenImage:
    """Readers on other threads take one of these and keep to it."""

    record: ImageRecord
    chat: Chat
    tiles: Tiles
    earlier_tiles: Tiles | None
    file_zones: tuple[Zone, ...]
    folder: Path
    """For pictures, speech and the report, which can be made again."""

    @property
    def project(self) -> Project:
        return self.chat.project

    @property
    def scene(self) -> Scene:
        return self.project.scene

    @property
    def answers(self) -> list[Answer]:
        return list(self.chat.history)

    @property
    def shown_turn(self) -> int | None:
        """The answer on the map and in the downloads: the chosen one, or the last with boxes."""
        turns = [turn for turn, one in enumerate(self.answers, 1) if one.provenance["layers"]]
        chosen = self.record.shown_turn
        return chosen if chosen in turns else max(turns, default=None)

    @property
    def has_heights(self) -> bool:
        return self.project.files.heights is not None

    @property
    def places(self) -> list[str]:
        """The zones and drawn areas that can be chosen."""
        return list(dict.fromkeys(zone.name for zone in self.project.zones if zone.shape.area))

    @property
    def here(self) -> str | None:
        """The chosen one, unless it has since been removed."""
        return self.record.here if self.record.here in self.places else None

    def turn_url(self, turn: int) -> str:
        return f"/_/turns/{self.chat.conversation.id}/{turn}"


def open_record(
    site: Site, state: VisitorState, record: ImageRecord, uploads: Uploads, report: EventSink
) -> OpenImage:
    paths = {
        role: uploads.path(source) if source.batch else site.path_of(record, role)
        for role, source in record.sources.items()
        if not (record.heights_lack and role in HEIGHT_ROLES)
    }
    uploaded, own_folder = record.image.kind == "upload", uploads.root.parent
    # Where others can visit, only the image that they were all given is worked on together.
    shared = site.limits.password is None or record.image.kind == "served"
    files = Files(
        paths["image"],
        paths.get("detections"),
        paths.get("zones"),
        uploaded,
        author="" if shared else own_folder.name,
        before=paths.get("before"),
        before_detections=paths.get("before_detections"),
        before_uploaded=bool(record.before and record.before.kind == "upload"),
        plots=paths.get("plots"),
        heights=paths.get("heights"),
        terrain=paths.get("terrain"),
    )

    def tile_cache(role: FileRole) -> Path:
        """An upload's tiles are deleted with it."""
        return paths[role].with_name(".tiles") if record.sources[role].batch else site.tile_cache

    project = site.project(files, site.settings_for(state, record), report)
    try:
        tiles, earlier = Tiles(project.image, tile_cache("image")), None
        tiles.prepare(report)
        if project.compared is not None:
            earlier = Tiles(project.image, tile_cache("before"), project.compared.alignment)
            earlier.prepare(report)
        file_zones = tuple(project.zones)
        if clash := {area.name for area in record.areas} & {zone.name for zone in file_zones}:
            raise InputError(f"A drawn area is named {min(clash)} too. Remove it first.")
        project.use_zones([*file_zones, *map(as_zone, record.areas)])
        chat = Chat(project, keeps_settings=False)
        if record.conversation is not None:
            _resume(chat, record.conversation)
        made = own_folder / "made" / record.id
        return OpenImage(record, chat, tiles, earlier, file_zones, made)
    except BaseException:
        project.close()
        raise


def zone_fields(project: Project) -> dict[str, list[str]]:
    """Those that have any value, by layer. It reads every layer, so opening leaves it out."""
    if (path := project.files.zones) is None:
        return {}
    try:
        if table := read_plot_table(path, project.settings):
            return {table.name: [title for title, cells in table.columns.items() if any(cells)]}
        layers = read_layers(path, project.scene, project.settings.max_zones, "")
    except InputError:  # of a layer that is not in use
        return {}
    return {one.name: [key for key, cells in one.fields.items() if any(cells)] for one in layers}


def _resume(chat: Chat, conversation: str) -> None:
    try:
        chat.resume(conversation)
    except InputError:
        chat.project.warnings.append("The earlier conversation is no longer in the store.")
