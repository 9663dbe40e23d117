"""The files that one answer can be downloaded as."""

from __future__ import annotations

import io
import json
import tempfile
import zipfile
from pathlib import Path

from skytally.domain.answer import Answer
from skytally.domain.scene import Scene
from skytally.formats.exports import SUFFIXES, write_records
from skytally.formats.exports.answers import answer_row, write_answers
from skytally.formats.picture import save_picture
from skytally.project.evidence import Evidence
from skytally.web.open_image import OpenImage

PICTURE = "picture.png"
TABLE_FILES = {"table.csv": "CSV", "table.xlsx": "Excel"}
_FORMAT_NAMES = {
    ".gpkg": "GeoPackage",
    ".geojson": "GeoJSON",
    ".zip": "Shapefile",
    ".json": "COCO",
    ".xml": "Pascal VOC",
    ".tif": "Density GeoTIFF",
}
_OTHERS = {PICTURE: "Picture", "answer.json": "Answer (JSON)", "conversation.csv": "Conversation"}


def downloads_for(scene: Scene) -> dict[str, str]:
    """Each file's name, and what a link calls it."""
    # A bare shapefile is several files, and KML and GPX have no place for pixel coordinates.
    unfit = {".shp"} if scene.crs else {".shp", ".kml", ".gpx"}
    if scene.photos:  # Pascal VOC describes one image file, and a flight has none
        unfit.add(".xml")
    suffixes = [suffix for suffix in SUFFIXES if suffix not in unfit]
    return {f"boxes{s}": _FORMAT_NAMES.get(s, s[1:].upper()) for s in suffixes} | _OTHERS


def zipped(folder: Path) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    return buffer.getvalue()


def download(opened: OpenImage, answer: Answer, name: str, stem: str) -> bytes:
    """``stem`` identifies the turn. Only its picture is kept, for that reads the whole image."""
    chat = opened.chat
    if name == "answer.json":
        return json.dumps(answer.to_dict(), indent=1).encode()
    if name == PICTURE:
        if not (kept := opened.folder / f"{stem}.png").exists():
            save_picture(Evidence(chat, answer).picture(), kept)
        return kept.read_bytes()
    with tempfile.TemporaryDirectory(prefix="skytally-") as scratch:
        path = Path(scratch, name)
        if name == "conversation.csv":
            write_answers(
                path, [answer_row(chat.project.scene.name, one) for one in opened.answers]
            )
        elif name in TABLE_FILES:
            Evidence(chat, answer).export_table(path)
        else:
            write_records(path, [Evidence(chat, answer).records])
        return path.read_bytes()
