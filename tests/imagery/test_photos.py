import math
import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image
from PIL.ExifTags import Base as Tag

import skytally
from skytally.domain.plan import Part, Region
from skytally.geometry.regions import QUADRANTS, Regions
from skytally.imagery.camera import Camera
from skytally.imagery.photo_tags import PhotoTags
from tests.questions.talk import scene as made_scene
from tests.rasters import plot_pixels, scene_of

DOWN = 'drone-dji:GimbalPitchDegree="-90"'
HEIGHT = 'drone-dji:RelativeAltitude="+27.75"'
"""Through a 24 mm lens, 400 px are then 40 m."""


def gimbal(yaw, pitch=-90, roll=0, name="drone-dji:Gimbal{}Degree"):
    angles = {"Yaw": yaw, "Pitch": pitch, "Roll": roll}
    return " ".join(f'{name.format(axis)}="{angle:+.2f}"' for axis, angle in angles.items())


def calibrated(width, height):
    centre = 'drone-dji:CalibratedOpticalCenter{}="{}"'
    focal = f'drone-dji:CalibratedFocalLength="{277.5 * width / 400}"'
    return f"{centre.format('X', width / 2)} {centre.format('Y', height / 2)} {focal}"


def photo(folder, xmp, size=(400, 300), height=HEIGHT, direction=None, **tags):
    exif = Image.Exif()
    for name, value in {"FocalLengthIn35mmFilm": 24, **tags}.items():
        own = exif if name in ("Orientation", "Software") else exif.get_ifd(ExifTags.IFD.Exif)
        own[Tag[name]] = value
    if direction is not None:
        exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSImgDirection] = direction
    packet = f"<x {height}>{xmp}</x>" if xmp.startswith("<") else f"<x {height} {xmp}/>"
    picture = Image.fromarray(plot_pixels()).resize(size)
    picture.save(folder / "photo.jpg", exif=exif, xmp=packet.encode())
    return folder / "photo.jpg"


def three_trees_at_the_top(folder):
    rows = ["xmin,ymin,xmax,ymax,label", *(f"{x},20,{x + 40},60,Tree" for x in (20, 100, 200))]
    (folder / "trees.csv").write_text("\n".join(rows))
    return folder / "trees.csv"


def heading_of(path):
    bearing = scene_of(path).north_bearing
    return None if bearing is None else round(-bearing, 1) % 360


@pytest.mark.parametrize("gsd", [None, 0.05])
def test_north_is_behind_a_camera_that_faces_south(tmp_path, gsd):
    path, trees = photo(tmp_path, gimbal(180)), three_trees_at_the_top(tmp_path)
    with skytally.open(path, trees, gsd=gsd) as survey:
        north = survey.ask("How many trees are in the north?")
        assert north.value == 0
        assert "taken as north" not in north.text
        assert any("heading: 180°" in caveat for caveat in north.caveats)
        for place, count in (("south", 3), ("top half", 3), ("left half", 2), ("east", 2)):
            assert survey.ask(f"How many trees are in the {place} of the image?").value == count


def test_the_picture_and_the_report_show_the_same_north(tmp_path):
    with skytally.open(photo(tmp_path, gimbal(90)), three_trees_at_the_top(tmp_path)) as survey:
        survey.save_picture(survey.ask("How many trees?"), tmp_path / "p.png")
        survey.save_report(tmp_path / "report.html")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "270° clockwise" in report
    assert "taken as north" not in report
    with Image.open(tmp_path / "p.png") as picture:
        needle = (np.asarray(picture)[25:67, 848:882] == (0xF2, 0xF4, 0xF5)).all(axis=2).sum(axis=0)
    assert 0 < needle[:8].sum() < needle[12:20].sum()  # its point is to the left


DJI_NOTE = struct.pack("<H2HL4s", 4, 1, 2, 4, b"DJI\0") + b"".join(
    struct.pack("<2HLf", tag, 11, 1, angle) for tag, angle in ((9, -90), (10, 37.5), (11, 0))
)
SKYDIO = (
    '<drone-skydio:VehicleOrientationNED drone-skydio:Pitch="3" drone-skydio:Yaw="200"/>'
    '<drone-skydio:CameraOrientationNED rdf:parseType="Resource">'
    "<drone-skydio:Roll>0</drone-skydio:Roll><drone-skydio:Pitch>{pitch}</drone-skydio:Pitch>"
    "<drone-skydio:Yaw>{yaw}</drone-skydio:Yaw></drone-skydio:CameraOrientationNED>"
)
MAKERS = {
    "DJI": gimbal,
    "Autel": lambda yaw, pitch: gimbal(yaw, pitch, name="drone:Gimbal{}Degree"),
    "Parrot": lambda yaw, pitch: gimbal(yaw, pitch, name="drone-parrot:Camera{}Degree"),
    "Yuneec": lambda yaw, pitch: gimbal(yaw, pitch, name="drone-yuneec:Gimbal{}"),
    "senseFly": lambda yaw, pitch: gimbal(yaw, pitch + 90, name="Camera:{}"),
    "Skydio": lambda yaw, pitch: SKYDIO.format(yaw=yaw, pitch=pitch),
}


@pytest.mark.parametrize("maker", MAKERS)
def test_each_makers_angles_give_north_and_tell_an_oblique_photo(tmp_path, maker):
    down = photo(tmp_path, MAKERS[maker](-132.5, -88))
    assert heading_of(down) == 227.5
    assert scene_of(down).gsd_m == pytest.approx((0.1, 0.1), rel=0.001)
    oblique = scene_of(photo(tmp_path, MAKERS[maker](10, -45)))
    assert oblique.gsd_m is None
    assert "not pointing straight down" in oblique.warnings[0]


@pytest.mark.parametrize("tag", ["Camera:AboveGroundAltitude", "drone-yuneec:AboveHomeAltitude"])
def test_other_makers_heights(tmp_path, tag):
    path = photo(tmp_path, DOWN, height=f'{tag}="111/4"')
    assert scene_of(path).gsd_m == pytest.approx((0.1, 0.1), rel=0.001)


def test_a_fixed_camera_is_oblique_when_its_aircraft_banks(tmp_path):
    assert scene_of(photo(tmp_path, gimbal(0, 0, 35, "Camera:{}"))).gsd_m is None


@pytest.mark.parametrize(
    ("xmp", "tags", "heading"),
    [
        (f'{gimbal(30)} drone-dji:FlightYawDegree="100"', {}, 30),
        (f'{DOWN} drone-dji:FlightYawDegree="-100"', {}, 260),
        (gimbal(-150, roll=180), {}, 30),
        (gimbal(20, roll=90), {}, 110),
        (gimbal(20, roll=90), {"size": (300, 400)}, 20),
        (DOWN, {"direction": 12.5}, 12.5),
        ("", {"MakerNote": DJI_NOTE}, 37.5),
        (gimbal(30), {"Orientation": 3}, 210),
        (gimbal(30), {"Orientation": 6}, 300),
        (gimbal(30), {"Orientation": 8}, 120),
        (DOWN, {}, None),
    ],
)
def test_the_heading_of_the_upright_picture(tmp_path, xmp, tags, heading):
    assert heading_of(photo(tmp_path, xmp, **tags)) == heading


@pytest.mark.parametrize(
    "tags",
    [
        {"Software": "Microsoft Windows Photo Viewer 10.0"},
        {"size": (300, 400), "ExifImageWidth": 400, "ExifImageHeight": 300},
    ],
)
def test_a_photo_that_an_editor_may_have_turned_keeps_its_scale_but_not_its_heading(tmp_path, tags):
    scene = scene_of(photo(tmp_path, gimbal(30), **tags))
    assert not scene.knows_north
    assert "turned" in scene.warnings[0]
    assert scene.gsd_m == pytest.approx((0.1, 0.1), rel=0.001)


def test_digital_zoom_gives_no_size_in_metres(tmp_path):
    path = photo(tmp_path, DOWN, DigitalZoomRatio=2)
    with skytally.open(path, three_trees_at_the_top(tmp_path)) as survey:
        assert "digital zoom of 2" in survey.warnings[0]
        diameter = survey.ask("What is the mean crown diameter?").findings[0]
    assert (diameter.value, diameter.unit) == (40, "px")
    for unzoomed in (0, 1):
        assert scene_of(photo(tmp_path, DOWN, DigitalZoomRatio=unzoomed)).gsd_m


def test_a_gimbal_that_writes_zeros_is_not_called_oblique(tmp_path):
    path = photo(tmp_path, f'{gimbal(0, 0)} drone-dji:FlightYawDegree="179.9"')
    scene = scene_of(path)
    assert (scene.gsd_m, heading_of(path)) == (None, 179.9)
    assert "angle is not recorded" in scene.warnings[0]
    assert "--gsd 0.1." in scene.warnings[0]
    assert "not pointing" in scene_of(photo(tmp_path, gimbal(40, 0))).warnings[0]


@pytest.mark.parametrize(
    ("xmp", "size", "tags", "across_m"),
    [
        (calibrated(400, 325), (400, 325), {}, 40),
        (calibrated(1600, 1300), (400, 325), {}, 40),
        (calibrated(400, 300), (400, 225), {}, 40),
        ('Camera:PrincipalPoint="2.52,1.99"', (400, 320), {}, 39.08),
        ("", (640, 512), {}, 39.08),
        ("", (400, 225), {"FocalLength": 4.3}, 40),
        ("", (400, 225), {"FocalLength": 8.8}, 41.63),
    ],
)
def test_a_whole_frame_of_any_shape_has_a_scale(tmp_path, xmp, size, tags, across_m):
    scene = scene_of(photo(tmp_path, f"{DOWN} {xmp}", size, **tags))
    assert scene.gsd_m[0] * size[0] == pytest.approx(across_m, rel=0.001)


@pytest.mark.parametrize(
    ("xmp", "size", "tags", "cause"),
    [
        (calibrated(5472, 3648), (400, 300), {}, "cropped"),
        ("", (400, 300), {"ExifImageWidth": 5472, "ExifImageHeight": 3648}, "cropped"),
        ('crs:HasCrop="True"', (400, 300), {}, "cropped"),
        ("", (400, 370), {"ExifImageWidth": 400, "ExifImageHeight": 370}, "whole frame"),
        ('Camera:ModelType="fisheye"', (400, 300), {}, "fisheye"),
    ],
)
def test_a_frame_that_the_lens_does_not_describe_has_no_scale(tmp_path, xmp, size, tags, cause):
    scene = scene_of(photo(tmp_path, f"{DOWN} {xmp}", size, **tags))
    assert scene.gsd_m is None
    assert cause in scene.warnings[0]


@pytest.mark.parametrize("big", [False, True])
def test_a_tiff_has_the_same_tags(tmp_path, big):
    tags = {Tag.XMLPacket: f"<x {HEIGHT} {gimbal(70)} {calibrated(400, 400)}/>".encode()}
    Image.fromarray(plot_pixels()).save(path := tmp_path / "p.tif", tiffinfo=tags, big_tiff=big)
    assert (heading_of(path), scene_of(path).gsd_m) == (70, pytest.approx((0.1, 0.1)))


@given(st.floats(-180, 180), st.integers(1, 8))
def test_compass_places_follow_any_heading_and_exif_turn(yaw, orientation):
    camera = Camera.of(PhotoTags({Tag.Orientation: orientation}, xmp=gimbal(yaw)), 400, 300)
    width, height = camera.orientation.size(400, 300)
    regions = Regions(made_scene(width, height, camera_compass=camera.compass), ())
    points = np.random.default_rng(0).uniform(0, (width, height), (2000, 2))
    right, down = (camera.orientation.undo_points(points, width, height) - (200, 150)).T
    bearings = np.arctan2(right, -down) + math.radians(round(yaw, 2))

    def place(side, strip="half"):
        where = [Region(places=(Part(side=side, strip=strip),))]
        return regions.holds(where, np.tile(points, 2)), regions.ground(where).area / (400 * 300)

    assert np.array_equal(place("north")[0], np.cos(bearings) > 0)
    assert np.array_equal(place("east")[0], np.sin(bearings) > 0)
    assert np.array_equal(place("top")[0], points[:, 1] < height / 2)
    assert [place(side)[1] for side in ("north", "centre")] == pytest.approx([1 / 2, 1 / 9])
    quadrants = [place(side) for side in QUADRANTS]
    assert (sum(held for held, _ in quadrants) == 1).all()
    for held, share in (*quadrants, place("west", "third")):
        assert held.mean() == pytest.approx(share, abs=0.04)
