import json

import numpy as np
import pandas as pd
import pyogrio
import pytest

import skytally
from skytally.checking.editor import Editor
from skytally.project.chat import Chat
from skytally.project.project import Files, Project
from skytally.settings import Settings
from tests.command import skytally as command
from tests.flight.flights import fly

ASK = "How many trees are there?"


def count(flown, boxes):
    return skytally.open(flown.folder, detections=boxes).ask(ASK)


def test_an_exported_box_is_in_its_own_photos_pixels(flown):
    given = pd.read_csv(flown.table)
    for row in skytally.open(flown.folder, detections=given).detect().to_pandas().itertuples():
        drawn = given.loc[row.id]
        assert row.image_path == row.photo == drawn.image_path
        middle = np.add([row.xmin, row.ymin], [row.xmax, row.ymax]) / 2
        assert drawn.xmin < middle[0] < drawn.xmax
        assert drawn.ymin < middle[1] < drawn.ymax


@pytest.mark.parametrize("ending", ["csv", "json", "gpkg", "geojson"])
def test_an_export_read_back_gives_the_same_count(flown, tmp_path, ending):
    with skytally.open(flown.folder, detections=flown.table) as survey:
        survey.export(answer := survey.ask(ASK), tmp_path / f"trees.{ending}")
    assert count(flown, tmp_path / f"trees.{ending}").value == answer.value


def test_detect_counts_a_flights_folder_once_and_its_photos_apart(flown, tmp_path):
    whole = command("detect", flown.folder, "-o", tmp_path / "trees.gpkg").stdout
    trees = pyogrio.read_dataframe(tmp_path / "trees.gpkg")
    assert whole == f"wood: {len(trees)} trees\n"
    assert 3 < len(set(trees.photo)) <= len(flown.shots)
    apart = command("detect", flown.folder / "DJI_000[01].JPG", "-o", tmp_path / "trees.json")
    assert apart.stdout.startswith("DJI_0000.JPG: ")
    assert len(json.loads((tmp_path / "trees.json").read_text())["images"]) == 2


def test_a_tree_that_a_person_boxed_in_one_photo_counts(flown):
    given = pd.read_csv(flown.table)
    kept = skytally.open(flown.folder, detections=given).detect()
    assert count(flown, given.drop(kept.ids[::4][:5])).value >= len(flown.trees) - 2


def test_a_detectors_slip_far_from_overhead_does_not_count(flown):
    given = pd.read_csv(flown.table).assign(score=0.9)
    middle = sorted(set(given.image_path))[len(flown.shots) // 2]
    slip = pd.DataFrame([[middle, 98, 3, 102, 7, "Tree", 0.9]], columns=given.columns)
    answer = count(flown, pd.concat([given, slip]))
    assert answer.value == len(flown.trees)
    assert any("1 more" in note for note in answer.caveats)
    assert count(flown, pd.concat([given, slip]).drop(columns="score")).value == answer.value + 1


def test_clicks_on_the_same_animal_in_several_photos_are_one(flown):
    given = pd.read_csv(flown.table)
    inner = given[(given.xmin > 0) & (given.ymin > 0) & (given.xmax < 200) & (given.ymax < 150)]
    x, y = (inner.xmin + inner.xmax) / 2, (inner.ymin + inner.ymax) / 2
    slips = np.random.default_rng(0).uniform(-1.5, 1.5, (2, len(inner)))
    clicks = pd.DataFrame({"image_path": inner.image_path, "x": x + slips[0], "y": y + slips[1]})
    sheep = skytally.open(flown.folder, detections=clicks.assign(label="sheep"))
    assert sheep.ask("How many sheep?").value == count(flown, inner).value


def test_rows_must_name_their_photos(flown):
    given = pd.read_csv(flown.table)
    with pytest.raises(skytally.InputError, match="which photo each box is on"):
        count(flown, given.drop(columns="image_path"))
    with pytest.raises(skytally.InputError, match=r"No row .* is for a photo of wood"):
        count(flown, given.assign(image_path="other/" + given.image_path.str.replace("DJI", "X")))
    notes = " ".join(count(flown, given.replace({"DJI_0000.JPG": "elsewhere.jpg"})).caveats)
    assert "no rows for 1 of the photos (DJI_0000.JPG)" in notes
    assert "not in the survey (elsewhere.jpg)" in notes


def test_pascal_voc_is_refused(flown, tmp_path):
    survey = skytally.open(flown.folder, detections=flown.table)
    with pytest.raises(skytally.InputError, match="one photo"):
        survey.export(survey.ask(ASK), tmp_path / "trees.xml")


def test_a_correction_lasts_and_a_drawn_box_has_a_photo(flown, tmp_path):
    chat = Chat(Project(Files(flown.folder, flown.table), Settings.load()))
    x, y = chat.project.scene.footprint.centroid.coords[0]
    Editor(chat, "tree").add((x, y, x + 3, y + 3))
    survey = skytally.open(flown.folder, detections=flown.table)
    survey.export(answer := survey.ask(ASK), tmp_path / "trees.csv")
    assert answer.value == len(flown.trees) + 1
    assert pd.read_csv(tmp_path / "trees.csv").photo.str.startswith("DJI_").all()


def test_with_one_dead_tree_the_rest_are_alive_in_every_photo(flown):
    given = pd.read_csv(flown.table)
    given.loc[count(flown, given).findings[0].ids[0], "label"] = "dead tree"
    live = skytally.open(flown.folder, detections=given).ask("How many live trees?")
    assert live.value == len(flown.trees) - 1


def test_a_tree_that_is_named_differently_in_two_photos_is_one(flown):
    given = pd.read_csv(flown.table)
    names = np.random.default_rng(0).choice(["Oak", "oaks", "Pine"], len(given))
    survey = skytally.open(flown.folder, detections=given.assign(label=names))
    assert (answer := survey.ask(ASK)).value == len(flown.trees)
    assert any("labelled differently" in note for note in answer.caveats)


def test_a_score_of_one_is_a_persons_box(flown):
    given = pd.read_csv(flown.table)
    some = given.sample(frac=0.3, random_state=0)
    assert count(flown, some.assign(score=1.0)).value == count(flown, some).value


def test_boxes_that_were_drawn_on_other_copies_do_not_pass_unseen(flown):
    given, sides = pd.read_csv(flown.table), ["xmin", "ymin", "xmax", "ymax"]
    with pytest.raises(skytally.InputError, match="smaller copies"):
        count(flown, given.assign(**{side: given[side] / 2 for side in sides}))
    assert not any("shared ground" in note for note in count(flown, given).caveats)
    given[sides] = [200, 150, 200, 150] - given[["xmax", "ymax", "xmin", "ymin"]].to_numpy()
    assert any("turned copies" in note for note in count(flown, given).caveats)


def test_thin_strips_of_crowns_at_the_edge_are_not_more_trees(flown, ground, shots, tmp_path):
    every = fly(tmp_path / "wood", ground, shots, least=0.01)
    assert len(flown.trees) <= count(flown, every.table).value < len(every.trees)
