"""Every export on a disk that fills: a whole file, or an error and the old files untouched."""

import errno
import multiprocessing
import os
import resource
import shutil
import sqlite3
import zipfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pyogrio
import pytest

from skytally.checking.labels import write_labels
from skytally.domain.detections import Detections
from skytally.domain.window import Window
from skytally.errors import SkytallyError
from skytally.formats.exports import SUFFIXES, write_records
from skytally.formats.exports.records import Records
from skytally.imagery.samples import SAMPLES
from tests.rasters import PLOT, opened, scene_of


def boxes(count):
    corners = np.random.default_rng(count).uniform(0, 350, (count, 2)).round(2)
    return Detections.of(np.hstack([corners, corners + 40]), "Tree", np.full(count, 0.5))


def export(folder, suffix, image, count):
    if suffix == "labels":
        crops = [Window(0, 0, 20 + count, 20), Window(0, 0, 20 + count, 60)]
        write_labels(folder, image, [(crop, boxes(count)) for crop in crops])
    else:
        write_records(folder / f"out{suffix}", [Records(image.scene, boxes(count))])


def files_in(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def content_of(folder):
    """Without the time of writing, which some formats hold."""
    found = files_in(folder)
    if "out.zip" in found:
        with zipfile.ZipFile(folder / "out.zip") as archive:
            del found["out.zip"]
            found |= {name: archive.read(name) for name in archive.namelist()}
    if "out.dbf" in found:
        found["out.dbf"] = found["out.dbf"][4:]
    if "out.gpkg" in found:
        with closing(sqlite3.connect(folder / "out.gpkg")) as package:
            package.execute("UPDATE gpkg_contents SET last_change = ''")
            package.execute("UPDATE gpkg_metadata_reference SET timestamp = ''")
            found["out.gpkg"] = list(package.iterdump())
    return found


def sweep(root, suffix, count, steps):
    """The outcome under each limit on a file's size. The limit holds for the whole process."""
    image, (old, new, out) = opened(PLOT), (root / name for name in ("old", "new", "out"))
    export(old, suffix, image, 3)
    export(new, suffix, image, count)
    sizes = [len(content) for content in files_in(new).values()]
    if suffix == ".zip":
        sizes += [len(content) for content in content_of(new).values()]
    limits = {*range(0, max(sizes), max(sizes) // steps + 1), 2 * max(sizes)}
    limits |= {size + offset for size in sizes for offset in (-2, -1, 0, 3, 4)}
    unlimited, outcomes = resource.getrlimit(resource.RLIMIT_FSIZE), {}
    for limit in sorted(limits):
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(old, out)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, unlimited[1]))
        try:
            export(out, suffix, image, count)
            message = None
        except SkytallyError as error:
            message = str(error)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
        if message is None:
            whole = content_of(out) == content_of(old) | content_of(new)
            outcomes[limit] = "whole" if whole else "damaged in silence"
        elif files_in(out) != files_in(old):
            outcomes[limit] = "old files touched"
        else:
            clear = message.startswith(f"Cannot write {out}") and ".skytally-" not in message
            outcomes[limit] = "refused" if clear else message
    return outcomes


@pytest.fixture(scope="module")
def process():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize("count", [0, 60])
@pytest.mark.parametrize("suffix", [*SUFFIXES, "labels"])
def test_a_file_is_whole_or_the_old_one_stays(process, tmp_path, suffix, count):
    outcomes = process.submit(sweep, tmp_path, suffix, count, 12).result()
    assert set(outcomes.values()) == {"whole", "refused"}, outcomes


@pytest.mark.parametrize("part", [".shp", ".shx", ".dbf", ".prj", ".cpg"])
@pytest.mark.parametrize("kept", [0, 0.5, 0.999])
def test_a_shapefile_with_any_part_cut_is_refused(tmp_path, monkeypatch, part, kept):
    """A disk can fill during any part, where a limit on size always cuts the largest."""
    write = pyogrio.raw.write

    def write_and_cut(path, *arguments, **options):
        write(path, *arguments, **options)
        cut = Path(path).with_suffix(part)
        os.truncate(cut, int(cut.stat().st_size * kept))

    monkeypatch.setattr(pyogrio.raw, "write", write_and_cut)
    with pytest.raises(SkytallyError, match=r"Cannot write .*out\.shp: .*disk"):
        export(tmp_path, ".shp", opened(PLOT), 3)
    assert not files_in(tmp_path)


@pytest.mark.parametrize("failing", range(10))
def test_a_shapefiles_parts_replace_the_old_ones_all_or_none(tmp_path, monkeypatch, failing):
    """Any one move can fail, as when a GIS on Windows has a part open."""
    image = opened(PLOT)
    export(tmp_path, ".shp", image, 3)
    (tmp_path / "out.qix").write_text("index")
    before, move, moves = files_in(tmp_path), os.replace, []

    def move_or_fail(source, target):
        moves.append(target)
        if len(moves) == failing + 1:
            raise PermissionError(errno.EACCES, "Permission denied")
        move(source, target)

    monkeypatch.setattr(os, "replace", move_or_fail)
    with pytest.raises(SkytallyError, match="Permission denied"):
        export(tmp_path, ".shp", image, 9)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("option", "value"), [("layer_options", {"SPATIAL_INDEX": "NO"}), ("layer_metadata", None)]
)
def test_a_geopackage_without_its_index_or_metadata_is_refused(
    tmp_path, monkeypatch, option, value
):
    write = pyogrio.raw.write
    monkeypatch.setattr(pyogrio.raw, "write", lambda *a, **k: write(*a, **{**k, option: value}))
    with pytest.raises(SkytallyError, match="incomplete"):
        export(tmp_path, ".gpkg", opened(PLOT), 3)
    assert not files_in(tmp_path)


@pytest.mark.parametrize("name", ["a!b;c.shp", "a!b;c.zip", "a!b;c.gpkg", "OUT.SHP"])
def test_a_name_is_never_taken_for_a_url(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    write_records(path := tmp_path / "new!" / name, [Records(scene_of(PLOT), boxes(2))])
    assert path.is_file()
    assert {file.stem for file in tmp_path.rglob("*.*")} == {path.stem}


def test_a_folder_with_a_parts_name_is_left_alone(tmp_path):
    (tmp_path / "out.dbf").mkdir()
    (tmp_path / "out.dbf" / "notes.txt").write_text("mine")
    with pytest.raises(SkytallyError, match=r"out\.dbf"):
        export(tmp_path, ".shp", opened(PLOT), 3)
    assert [path.name for path in tmp_path.rglob("*")] == ["out.dbf", "notes.txt"]


def test_an_earlier_shapefiles_crs_and_index_go_with_it(tmp_path):
    export(tmp_path, ".shp", opened(PLOT), 3)
    (tmp_path / "out.qix").write_text("index")
    write_records(tmp_path / "out.shp", [Records(scene_of(SAMPLES / "SOAP_061.png"), boxes(2))])
    assert sorted(files_in(tmp_path)) == ["out.cpg", "out.dbf", "out.shp", "out.shx"]
