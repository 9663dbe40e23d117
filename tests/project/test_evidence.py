"""An answer keeps what it used, whatever happens to the files and settings afterwards."""

import csv
import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import shapely

import skytally as api
from tests.command import skytally
from tests.rasters import PLOT, PLOT_LABELS, mosaic_pixels, plot_pixels, write
from tests.small_models import renamed_detector

STANDS = Path(__file__).parents[1] / "store/released/stands.geojson"
MARK = "may not match the figures above"


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def exported_again(path, *options):
    done = skytally("ask", PLOT, "--resume", "last", "--export", path, *options, input="")
    return rows(path), done.stderr


@pytest.fixture
def asked(tmp_path):
    boxes, zones = (Path(shutil.copy(path, tmp_path)) for path in (PLOT_LABELS, STANDS))
    inputs, first = ["--detections", boxes, "--zones", zones], tmp_path / "first.csv"
    skytally("ask", PLOT, "How many trees are in West Stand?", *inputs, "--export", first)
    conversation = json.loads(skytally("history", "--json").stdout)["id"]

    def report(*options):
        page = tmp_path / "report.html"
        skytally("report", PLOT, "-o", page, "--conversation", conversation, *options)
        return page.read_text(encoding="utf-8")

    return SimpleNamespace(boxes=boxes, zones=zones, inputs=inputs, rows=rows(first), report=report)


def test_reordered_rows_change_no_earlier_answer(asked, tmp_path):
    assert MARK not in asked.report(*asked.inputs)
    header, *lines = asked.boxes.read_text().splitlines()
    asked.boxes.write_text("\n".join([header, *lines[:5:-1]]))
    skytally("cache", "--clean")
    again, notes = exported_again(tmp_path / "again.csv")
    assert again == asked.rows != []
    assert "in its boxes." in notes
    assert f"{MARK}. It differs from the present inputs in its boxes." in asked.report(
        *asked.inputs
    )


def test_moved_zones_and_another_scale_change_no_earlier_answer(asked, tmp_path):
    asked.zones.write_text(asked.zones.read_text().replace("404226.9", "404236.9"))
    record = tmp_path / "record.json"
    again, _ = exported_again(tmp_path / "again.csv", "--gsd", 0.2, "--record", record)
    assert again == asked.rows
    (zone,) = json.loads(record.read_text())["zones"]
    assert zone["name"] == "West Stand"
    assert shapely.from_wkt(zone["shape"]).bounds == pytest.approx((0, 0, 150, 400), abs=1e-3)
    assert "in its zones and scale." in asked.report(*asked.inputs, "--gsd", 0.2)


def test_a_detectors_answer_is_not_given_a_files_boxes(tmp_path):
    skytally("ask", PLOT, "How many trees are in the north?", "--export", tmp_path / "first.csv")
    again, notes = exported_again(tmp_path / "again.csv", "--detections", PLOT_LABELS)
    assert again == rows(tmp_path / "first.csv") != []
    assert "in its detector" in notes


def test_a_report_marks_answers_from_before_another_threshold(tmp_path):
    with api.open(PLOT) as survey:
        survey.ask("How many trees?")
        survey.save_report(page := tmp_path / "report.html")
        assert MARK not in page.read_text(encoding="utf-8")
        assert survey.ask("Run it again with a patch size of 300").status == "answered"
        survey.save_report(page)
    assert page.read_text(encoding="utf-8").count(MARK) == 1


def test_a_new_class_renumbers_no_box(tmp_path):
    palms, agaves = (renamed_detector(tmp_path, label) for label in ("Palm", "Agave"))
    with api.open(PLOT, weights=[palms]) as survey:
        answer, ids = survey.ask("How many palms are in the north?"), survey.detect("palms").ids
        survey.export(answer, tmp_path / "first.csv")
    with api.open(PLOT, weights=[agaves, palms]) as survey:
        survey.export(answer, tmp_path / "again.csv")
        assert rows(tmp_path / "again.csv") == rows(tmp_path / "first.csv") != []
        assert survey.detect("palm").ids.tolist() == ids.tolist()
        assert set(ids).isdisjoint(survey.detect("agave").ids)
    assert {row["source"] for row in rows(tmp_path / "again.csv")} != {"checked by hand"}


def test_stored_boxes_are_not_given_for_a_file_that_has_been_overwritten(tmp_path):
    image = write(tmp_path / "plot.tif", plot_pixels())
    with api.open(image) as survey:
        assert survey.ask("How many trees?").value
        image.write_bytes(write(tmp_path / "blank.tif", plot_pixels() * 0 + 90).read_bytes())
        with pytest.raises(api.InputError, match="has changed since it was opened"):
            survey.ask("How many trees?")


def test_an_answer_outlives_its_files_though_no_new_one_is_given(asked, tmp_path):
    asked.boxes.unlink()
    assert exported_again(tmp_path / "again.csv")[0] == asked.rows
    done = skytally("ask", PLOT, "--resume", "last", "and in the north?", status=2)
    assert f"{asked.boxes.name} is gone" in done.stderr


def test_a_report_marks_answers_from_before_a_recount_or_a_new_class(tmp_path):
    boxes, sheet = Path(shutil.copy(PLOT_LABELS, tmp_path)), tmp_path / "cells/cells-1-2.csv"
    given = (PLOT, "--detections", boxes)
    skytally("check", *given, "-o", sheet.parent, "--cells", 2)

    def counted(count):
        filled = [{**row, "count": count} for row in rows(sheet)]
        with sheet.open("w", newline="") as file:
            writer = csv.DictWriter(file, list(filled[0]))
            writer.writeheader()
            writer.writerows(filled)
        skytally("check", *given, "--sheet", sheet)

    def report():
        skytally("report", *given, "--conversation", conversation, "-o", tmp_path / "r.html")
        return (tmp_path / "r.html").read_text(encoding="utf-8")

    counted(3)
    skytally("ask", *given, "How many objects are there?")
    conversation = json.loads(skytally("history", "--json").stdout)["id"]
    assert MARK not in report()
    counted(9)
    boxes.write_text(f"{boxes.read_text()}{PLOT.name},1,1,9,9,Bird\n")
    assert "in its corrections or checks and boxes." in report()


def test_no_boxes_are_stored_from_weights_that_were_replaced_while_open(tmp_path):
    palms = renamed_detector(tmp_path, "Palm")
    with api.open(write(tmp_path / "wide.tif", mosaic_pixels(2, 2)), weights=[palms]) as survey:
        assert survey.ask("How many palms?").value
        with (palms / "skytally.float.bin").open("r+b") as file:
            file.write(bytes(4096))
        with pytest.raises(api.InputError, match="has changed since it was opened"):
            survey.ask("How many palms, with a patch size of 800?")  # which loads them again


def test_a_temporary_image_may_be_deleted_once_it_is_open(tmp_path):
    with api.open(PLOT) as survey, api.open(copy := shutil.copy(PLOT, tmp_path)) as temporary:
        Path(copy).unlink()
        assert temporary.ask("How many trees?").value == survey.ask("How many trees?").value
