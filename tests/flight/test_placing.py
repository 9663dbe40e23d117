import json
import shutil
from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

import skytally
from skytally.domain.photos import Placement, Surface
from skytally.flight import photo_placing
from skytally.flight.grouping import is_one_survey
from skytally.project.project import Files, Project
from skytally.settings import Settings
from tests.flight.flights import Ground, Shot, fly, photograph, planned
from tests.rasters import PLOT, mosaic_pixels

ASK = "How many trees are there?"


def misplacement_m(survey, ground):
    """Of each tree from the nearest true one, once the whole is moved and turned to fit."""
    trees = survey.detect().to_pandas()
    found = trees.map_x.to_numpy() + 1j * trees.map_y.to_numpy()
    true = ground.on_the_map((ground.boxes[:, :2] + ground.boxes[:, 2:]) / 2) @ [1, 1j]
    found, true = found - true.mean(), true - true.mean()
    for _ in range(20):
        nearest = true[np.abs(found[:, None] - true).argmin(axis=1)]
        turn = np.vdot(found - found.mean(), nearest - nearest.mean())
        found = (found - found.mean()) * turn / abs(turn) + nearest.mean()
    return np.abs(found - nearest)


def camera_errors_m(flown):
    """Between each camera as it was placed and as it truly was."""
    scene = Project(Files(flown.folder), Settings.load()).scene
    placed = scene.to_map(np.array([one.nadir for one in scene.photos.placements]))
    return np.hypot(*(placed - Ground.of_the_sample().on_the_map([s.at for s in flown.shots])).T)


def test_a_flight_has_each_tree_once_and_in_its_place(flown, ground):
    with skytally.open(flown.folder, detections=flown.table) as survey:
        assert len(flown.table.read_text().splitlines()) > 2 * len(flown.trees)
        assert survey.ask(ASK).value == len(flown.trees)
        assert np.median(misplacement_m(survey, ground)) < 0.15
        area = survey.ask("How many hectares does the image cover?").value
        assert area == pytest.approx(flown.covered.area / 1e6, rel=0.03)


def test_the_answer_says_how_the_photos_fitted_and_that_animals_move(flown):
    caveats = " ".join(skytally.open(flown.folder, detections=flown.table).ask(ASK).caveats)
    assert "Neighbours fit to 0.0" in caveats
    assert "may be counted twice" in caveats


def test_all_the_photos_can_be_asked_about_only_where_they_are_open(flown):
    question = "How many distinct trees did we get across all the photos?"
    assert skytally.open(flown.folder, detections=flown.table).ask(question).value == len(
        flown.trees
    )
    one = skytally.open(flown.folder / "DJI_0000.JPG", detections=flown.table).ask(question)
    assert one.status == "declined"
    assert "open their folder" in one.text


def test_the_detector_counts_about_what_it_does_on_the_mosaic(flown):
    crowns = shapely.box(*skytally.open(PLOT).detect().boxes.T)
    expected = shapely.intersects(flown.covered, crowns).sum()  # a cut crown is found too
    assert skytally.open(flown.folder).ask(ASK).value == pytest.approx(expected, rel=0.2)


@pytest.mark.parametrize(
    "change",
    [
        lambda n, shot: replace(shot, heading_error=None, altitude_error=None),
        lambda n, shot: replace(shot, heading_error=180 * (n % 3 == 0), altitude_error=1.6),
    ],
    ids=["unrecorded", "wrong"],
)
def test_positions_and_features_do_without_headings_and_heights(tmp_path, ground, shots, change):
    exact = [replace(shot, gps_error_m=np.divide(shot.gps_error_m, 8)) for shot in shots]
    flown = fly(tmp_path / "wood", ground, [change(*one) for one in enumerate(exact)])
    with skytally.open(flown.folder, detections=flown.table) as survey:
        assert survey.ask(ASK).value == len(flown.trees)
        assert np.median(misplacement_m(survey, ground)) < 0.6


@pytest.mark.parametrize("error", [90, 180])
def test_headings_that_are_all_turned_give_way_to_the_positions(tmp_path, ground, shots, error):
    flown = fly(tmp_path / "wood", ground, [replace(one, heading_error=error) for one in shots])
    assert skytally.open(flown.folder, detections=flown.table).ask(ASK).value == len(flown.trees)
    assert camera_errors_m(flown).max() < 3


def test_corrected_heights_place_the_photos_afresh(tmp_path, ground):
    def area(error):
        shots = [Shot((x, 200), altitude_error=error) for x in (150, 200, 250)]
        flown = fly(tmp_path / "wood", ground, shots)
        return Project(Files(flown.folder), Settings.load()).scene.valid_area_m2

    assert area(1.1) / area(1) == pytest.approx(1.21, rel=0.02)


@pytest.mark.parametrize("altitude_error", [None, 1])
def test_a_scale_from_a_few_positions_is_said_to_be_rough(tmp_path, ground, altitude_error):
    shots = [Shot((x, y), altitude_error=altitude_error) for x in (150, 250) for y in (160, 240)]
    notes = " ".join(skytally.open(fly(tmp_path / "wood", ground, shots).folder).warnings)
    assert ("may be out by about 31% and sizes by 16%" in notes) == (altitude_error is None)


def test_a_folder_of_folders_says_that_they_are_not_read(tmp_path):
    (tmp_path / "100MEDIA").mkdir()
    with pytest.raises(skytally.InputError, match=r"Subfolders are not read.*100MEDIA"):
        skytally.open(tmp_path)


def test_trees_that_lean_away_from_each_camera_are_counted_once(tmp_path, ground, shots):
    tall = np.random.default_rng(0).uniform(0.1, 0.2, len(ground.boxes))
    flown = fly(tmp_path / "wood", replace(ground, tall=tall), shots)
    count = skytally.open(flown.folder, detections=flown.table).ask(ASK).value
    assert count == pytest.approx(len(flown.trees), abs=2)
    assert camera_errors_m(flown).max() < 2.5


def test_photos_that_do_not_belong_are_named_with_the_reason(tmp_path, flown, ground, shots):
    folder, middle = shutil.copytree(flown.folder, tmp_path / "wood"), Shot((200, 200))
    strays = {
        "oblique": replace(middle, pitch=-45),
        "blurred": replace(middle, blur=2),
        "without a position": replace(middle, has_gps=False),
        "from another place": replace(middle, gps_error_m=(5000, 0)),
        "from another day (2025-06-04)": replace(middle, taken=middle.taken + timedelta(3)),
    }
    for number, shot in enumerate(strays.values()):
        photograph(folder / f"stray{number}.jpg", ground, shot)
    noise = np.random.default_rng(0).integers(255, size=(400, 400, 3), dtype=np.uint8)
    photograph(folder / "water.jpg", Ground(noise, ground.boxes), middle)
    shutil.copy(folder / "DJI_0001.JPG", folder / "DJI_0001 (1).JPG")
    (folder / "cut.jpg").write_bytes((folder / "DJI_0002.JPG").read_bytes()[:3000])
    answer = skytally.open(folder, detections=flown.table).ask(ASK)
    assert answer.value == len(flown.trees)
    expected = [f"Left out, as {why}: stray{n}.jpg." for n, why in enumerate(strays)]
    expected += ["Left out, as sharing no features with the others: water.jpg."]
    expected += ["Left out, as a copy of DJI_0001.JPG: DJI_0001 (1).JPG."]
    assert set(expected) <= set(answer.caveats)
    assert any("unusable" in note and "cut.jpg" in note for note in answer.caveats)


def test_a_pattern_that_also_fits_itself_turned_round_is_placed_as_recorded(tmp_path):
    mirrored = Ground(mosaic_pixels(2, 2)[200:600, 200:600], np.zeros((0, 4)))
    places = [(130, 150), (200, 150), (270, 150), (130, 250), (200, 250), (270, 250)]
    flown = fly(tmp_path / "wood", mirrored, [Shot(at, size=(240, 180)) for at in places])
    scene = Project(Files(flown.folder), Settings.load()).scene
    assert scene.valid_area_m2 == pytest.approx(flown.covered.area / 100, rel=0.02)


def test_photos_that_barely_overlap_give_no_total(tmp_path, ground):
    flown = fly(tmp_path / "wood", ground, planned(ground, (120, 90), (-0.1, -0.05)))
    with pytest.raises(skytally.InputError, match=r"overlap too little.*no total.*OpenDroneMap"):
        skytally.open(flown.folder)


def test_photos_at_very_different_heights_above_the_ground_give_no_total(tmp_path, ground):
    places = [(130, 200), (180, 200), (220, 200), (250, 200), (275, 200)]
    uphill = [Shot(at, zoom=1.3**step, altitude_error=1.3**step) for step, at in enumerate(places)]
    with pytest.raises(skytally.InputError, match=r"steep.*OpenDroneMap"):
        skytally.open(fly(tmp_path / "hill", ground, uphill).folder)


def test_pictures_with_no_position_are_not_added_up(tmp_path, ground, shots):
    flown = fly(tmp_path / "wood", ground, [replace(shot, has_gps=False) for shot in shots[:3]])
    assert not is_one_survey(sorted(flown.folder.iterdir()))
    with pytest.raises(skytally.InputError, match=r"without a position.*skytally batch"):
        skytally.open(flown.folder)


def test_a_stopped_run_goes_on_and_ends_in_the_same_place(flown, tmp_path, monkeypatch):
    expected = skytally.open(flown.folder).ask(ASK).provenance["pixel_hash"]
    settings, looked_at = Settings.load(home=tmp_path), []
    real = photo_placing.features_of
    monkeypatch.setattr(photo_placing, "features_of", lambda x: looked_at.append(x) or real(x))
    for stage in ("Matching neighbours", "Joining the photos"):

        def stop(progress, stage=stage):
            if progress.message == stage and progress.done == 3:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            Project(Files(flown.folder), settings, stop)
    assert Project(Files(flown.folder), settings).scene.pixel_hash == expected
    assert len(looked_at) == len(flown.shots)


def test_renamed_photos_keep_their_frame_though_the_mosaic_was_cleared(flown, tmp_path, home):
    before = skytally.open(flown.folder).detect()
    for number, photo in enumerate(sorted(flown.folder.iterdir(), reverse=True)):
        shutil.copy(photo, tmp_path / f"{number}.jpg")
    shutil.rmtree(home / "mosaics")
    survey = skytally.open(sorted(tmp_path.iterdir()))
    assert survey.ask(ASK).provenance["layers"]["Tree"]["reused"]
    assert (survey.detect().boxes == before.boxes).all()


def test_a_layout_from_a_newer_release_is_left_alone(flown, home):
    (path,) = (home / "flights").glob("*.json")
    path.write_text(json.dumps({**json.loads(path.read_text()), "format": 99}))
    with pytest.raises(skytally.SkytallyError, match="newer Skytally"):
        skytally.open(flown.folder)


def test_an_uploaded_folder_may_not_link_to_other_files(flown, tmp_path):
    for photo in flown.folder.iterdir():
        (tmp_path / photo.name).symlink_to(photo)
    with pytest.raises(skytally.InputError, match="points to another file"):
        Project(Files(tmp_path, uploaded=True), Settings.load())


@given(
    st.floats(-3.2, 3.2), st.floats(-2e-4, 2e-4), st.floats(-0.15, 0.15), st.integers(0, 2**32 - 1)
)
def test_a_pixel_goes_to_the_ground_and_back(turn, tilt, lens, seed):
    random, (sin, cos) = np.random.default_rng(seed), (np.sin(turn), np.cos(turn))
    to_plane = np.array([[cos, -sin, 0], [sin, cos, 0], [tilt, 0, 1]]) @ [
        [1, 0, -200],
        [0, 1, -150],
        [0, 0, 1],
    ]
    placed = Placement((400, 300), to_plane, (0, 0), 280, lens / 280**2)
    surface = Surface(random.uniform(-20, 80, (12, 12)), (-300, -300), 50)
    pixels = random.uniform(0, (400, 300), (30, 2))
    assert placed.from_scene(placed.to_scene(pixels, surface), surface) == pytest.approx(
        pixels, abs=0.01
    )
