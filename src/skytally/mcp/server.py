"""The tools. Their docstrings are what an assistant reads."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, TypeVar

import anyio
from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import Tool, ToolAnnotations

from skytally.detection.catalogue import Catalogue
from skytally.domain.answer import Answer
from skytally.domain.classes import object_class
from skytally.domain.detections import Detections
from skytally.domain.events import Progress, Report
from skytally.domain.plan import Query, Selection
from skytally.domain.window import Window
from skytally.errors import InputError, SkytallyError
from skytally.formats import exports
from skytally.formats.picture import as_jpeg, draw_picture
from skytally.llm.pool import ModelPool
from skytally.llm.portable_schema import portable
from skytally.mcp.folders import Folders
from skytally.mcp.replies import MOST_ROWS, AnswerReply, ExportReply, ImageReply
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence
from skytally.project.project import OPTIONAL, Files, Project
from skytally.questions import schema
from skytally.report.details import ReportDetails
from skytally.report.page import SUFFIXES as REPORT_SUFFIXES
from skytally.report.page import write_report
from skytally.settings import Settings
from skytally.version import VERSION

T = TypeVar("T")
Call = Context[Any, Any]

_MOST_OPEN = 16
_VIEW_PX = 1200


@dataclass
class _Opened:
    chat: Chat
    last: Answer | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)

    def reply(self, answer: Answer) -> AnswerReply:
        # After a refusal, the boxes of an earlier answer must not pass for this one's.
        self.last = answer if answer.findings else None
        return AnswerReply.of(answer)


class Tools:
    def __init__(self, folders: Folders, settings: Settings) -> None:
        self._folders = folders
        self._settings = settings
        self._catalogue, self._pool = Catalogue(settings), ModelPool(settings)
        self._opened: dict[str, _Opened] = {}
        self._numbers = count(1)

    async def open_image(
        self,
        call: Call,
        path: str,
        detections: str | None = None,
        zones: str | None = None,
        gsd: float | None = None,
        layer: str | None = None,
        zone_layer: str | None = None,
        zone_field: str | None = None,
        before: str | None = None,
        before_detections: str | None = None,
        plots: str | None = None,
        heights: str | None = None,
        terrain: str | None = None,
        min_height: float | None = None,
        height_unit: Literal["m", "ft", "cm"] | None = None,
    ) -> ImageReply:
        """Open an aerial image, or a folder with one flight's photos, and start a conversation.

        detections is a file of boxes or points to use in place of a detector, zones a GIS file of
        named places, and gsd the ground size of a pixel in metres, where the file does not give it.
        layer and zone_layer choose among a GIS file's layers, and zone_field names the zones.
        before is an earlier image of the same ground, to ask what changed, and before_detections
        its boxes. plots is a CSV or Excel table of sample plots. heights is a canopy height model,
        or a surface model that goes with terrain; a detector's trees under min_height metres (2)
        are then dropped, and height_unit overrides the file's unit.
        """

        def work(report: Report) -> Project:
            paths = (detections, zones, before, before_detections, plots, heights, terrain)
            given = zip(OPTIONAL, paths, strict=True)
            others: dict[str, Any] = {role: self._folders.resolve(x) for role, x in given if x}
            files = Files(self._folders.resolve(path), uploaded=True, **others)
            chosen = {"layer": layer, "zone_layer": zone_layer, "zone_field": zone_field}
            settings = self._settings.overridden(
                gsd=gsd, min_height=min_height, height_unit=height_unit, **chosen
            )
            return Project(files, settings, report, self._catalogue, self._pool)

        project, handle = await _in_thread(call, work), f"image-{next(self._numbers)}"
        self._opened = dict([*self._opened.items(), (handle, _Opened(Chat(project)))][-_MOST_OPEN:])
        facts = ("name", "width", "height", "crs", "gsd_m", "valid_area_m2")
        return ImageReply(
            image=handle,
            classes=list(project.labels),
            zones=[zone.name for zone in project.zones[:MOST_ROWS]],
            zone_count=len(project.zones),
            warnings=project.warnings,
            **{fact: getattr(project.scene, fact) for fact in facts},
        )

    async def detect(
        self, call: Call, image: str, what: str = "tree", health: bool = False
    ) -> AnswerReply:
        """Find and count one class. With health, trees are also classed as alive or dead."""

        def work(opened: _Opened, report: Report) -> AnswerReply:
            subject = Selection(labels=opened.chat.project.labels_for(what))
            queries = [Query(subject=subject)]
            if health and object_class(subject.labels[0]).has_health:
                queries.append(Query(subject=subject.but(health="dead")))
            return opened.reply(opened.chat.compute(queries, report))

        return await self._with(call, image, work)

    async def query(
        self, call: Call, image: str, query: schema.Query, more: tuple[schema.Query, ...] = ()
    ) -> AnswerReply:
        """Compute a typed query: a measure of a selection of boxes, optionally by group.

        Labels are the classes that open_image lists. Dead trees in the north, for example:
        {"measure": "count", "subject": {"labels": ["Tree"], "health": "dead",
        "regions": [{"places": [{"kind": "part", "side": "north"}]}]}}
        In a selection, pick takes the largest few, those above a statistic, or a group; of looks
        only among another selection's boxes; a zone with no name is all zones. against does
        arithmetic with a stated number or another query. per gives a density or a ratio for so
        many. test gives a yes or no, or with compare "which" or "how many" sorts the groups. step
        is the width of a size_class or height_class. Queries in more that have the same by make
        one table with it. attributes limit height, with a unit, or row.
        """
        queries = [schema.as_planned(one) for one in (query, *more)]
        return await self._with(
            call, image, lambda opened, report: opened.reply(opened.chat.compute(queries, report))
        )

    async def ask(self, call: Call, image: str, question: str) -> AnswerReply:
        """Ask in plain words. Follow-ups such as "and in the south?" work.

        Where the reply has choices, ask again with the number of one, or "yes" for the only one.
        """
        return await self._with(
            call, image, lambda opened, report: opened.reply(opened.chat.ask(question, report))
        )

    async def view(
        self, call: Call, image: str, box: tuple[int, int, int, int] | None = None
    ) -> Image:
        """See the image with the latest result's boxes. box crops it: xmin, ymin, xmax, ymax."""

        def work(opened: _Opened, _: Report) -> Image:
            chat, last = opened.chat, opened.last
            found = Evidence(chat, last) if last else None
            image, shown = (
                (found.image, found.highlighted) if found else (chat.image_now(), Detections.of([]))
            )
            caption = last.understood_as if last else chat.project.scene.name
            window = Window(*box) if box else None
            picture = draw_picture(image, shown, caption, window=window, longest=_VIEW_PX)
            return Image(data=as_jpeg(picture), format="jpeg")

        return await self._with(call, image, work)

    async def export(
        self,
        call: Call,
        image: str,
        path: str,
        overwrite: bool = False,
        table: bool = False,
        details: ReportDetails | None = None,
    ) -> ExportReply:
        """Write the boxes behind the latest result, or a survey report.

        The ending sets the format: .csv, .gpkg, .geojson, .zip (shapefile), .kml, .gpx,
        .json (COCO), .xml (Pascal VOC), .tif (density), or .pdf or .html (the report, which takes
        details). With table, a .csv or .xlsx gets the result's table, and not its boxes.
        """

        def work(opened: _Opened, report: Report) -> ExportReply:
            target, chat = self._folders.resolve(path), opened.chat
            if target.exists() and not overwrite:
                raise InputError(f"{path} exists. Choose another name, or set overwrite.")
            if target.suffix.lower() in REPORT_SUFFIXES and not table:
                write_report(chat, target, report=report, details=details or ReportDetails())
                return ExportReply(path=str(target), boxes=None)
            if opened.last is None:
                raise InputError("There is no result to export. Use detect, query or ask first.")
            if table:
                Evidence(chat, opened.last).export_table(target)
                return ExportReply(path=str(target), boxes=None)
            written = Evidence(chat, opened.last).export(target)
            note = exports.coordinates_note(target, chat.project.scene)
            return ExportReply(path=str(target), boxes=written, note=note)

        return await self._with(call, image, work)

    async def _with(self, call: Call, image: str, work: Callable[[_Opened, Report], T]) -> T:
        if image not in self._opened:
            raise ToolError(f"No image is open as {image!r}. Use the handle from open_image.")
        opened = self._opened[image]

        def locked(report: Report) -> T:
            with opened.lock:
                return work(opened, report)

        return await _in_thread(call, locked)


async def _in_thread(call: Call, work: Callable[[Report], T]) -> T:
    steps = count(1)

    def report(event: Progress) -> None:
        anyio.from_thread.check_cancelled()
        # The protocol wants a number that only rises, and each stage starts its own count.
        detail = f"{event.message}: {event.done} of {event.total}" if event.total else event.message
        detail += f". {event.estimate.text}" if event.estimate else ""
        anyio.from_thread.run(call.report_progress, next(steps), None, detail)

    try:
        return await anyio.to_thread.run_sync(work, report)
    except SkytallyError as error:
        raise ToolError(str(error)) from error


class _Server(MCPServer):
    async def list_tools(self) -> list[Tool]:
        """Calls are still checked against the exact types."""
        tools = await super().list_tools()
        for tool in tools:
            tool.input_schema = portable(tool.input_schema)
            tool.output_schema = tool.output_schema and portable(tool.output_schema)
        return tools


def build_server(folders: Folders, settings: Settings) -> MCPServer:
    server = _Server(
        "skytally",
        version=VERSION,
        log_level="WARNING",
        instructions=(
            "Counts and measures trees, birds and livestock in aerial images. Start with "
            "open_image. Quote its figures and caveats; never estimate a count from a picture. "
            f"Files must be under: {', '.join(map(str, folders.roots))}."
        ),
    )
    tools = Tools(folders, settings)
    reads = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    for tool in (tools.open_image, tools.detect, tools.query, tools.ask, tools.view):
        server.add_tool(tool, annotations=reads)
    server.add_tool(tools.export, annotations=ToolAnnotations(open_world_hint=False))
    return server
