"""Tables of sample plots, as people save them."""

import io
import math

import numpy as np
import pyogrio
import pyproj
import pytest
import shapely
import xlsxwriter
from affine import Affine

from skytally.domain.scene import Plot, Zone
from skytally.errors import InputError
from skytally.formats.plots.cells import angle
from skytally.formats.zones import read_zones
from skytally.imagery.samples import SAMPLES
from skytally.settings import Settings
from skytally.store.database import Database
from skytally.store.evidence import InputCopy, copied_zones
from skytally.store.results import Results
from tests.formats.test_fuzz import outcomes
from tests.rasters import PLOT, UTM, scene_of, write

MAP = [(404221.9, 3285132.9), (404241.9, 3285112.9)]
PIXELS = [(100, 100), (300, 300)]
DEGREES = [pyproj.Transformer.from_crs(UTM, 4326).transform(*point) for point in MAP]
AREA = 100.0
RADIUS = math.sqrt(AREA / math.pi)


@pytest.fixture(scope="module")
def scene():
    return scene_of(PLOT)


@pytest.fixture
def read(tmp_path, scene):
    def read(content, on=scene, **settings):
        path = tmp_path / "plots.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_zones(path, on, Settings(**settings))

    return read


def dms(value, letters):
    minutes, seconds = divmod(abs(value) * 3600, 60)
    return f"{minutes // 60:.0f}°{minutes % 60:.0f}'{seconds:.4f}″{letters[value < 0]}"


def table(titles, row, above="", below=""):
    lines = [
        row.format(
            name=name, lat=f"{lat:.8f}", lon=f"{lon:.8f}", west=f"{-lon:.8f}", x=x, y=y,
            north=dms(lat, "NS"), east=dms(lon, "EW"), r=f"{RADIUS:.5f}",
        )
        for name, (lat, lon), (x, y) in zip("AB", DEGREES, MAP, strict=True)
    ]  # fmt: skip
    return above + "\n".join([titles, *lines]) + "\n" + below


def workbook(**sheets):
    with xlsxwriter.Workbook(memory := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in rows.items() if isinstance(rows, dict) else enumerate(rows, 1):
                sheet.write_row(at, 1, row)
    return memory.getvalue()


def assert_placed(zones, scene):
    centres = shapely.get_coordinates(shapely.centroid([zone.shape for zone in zones]))
    assert centres == pytest.approx(np.array(PIXELS), abs=0.05)
    pixel = abs(np.linalg.det(np.reshape(scene.ground, (2, 2))))
    assert [zone.shape.area * pixel for zone in zones] == pytest.approx([AREA] * 2, rel=1e-4)


TITLES, ROW = "Plot,Latitude,Longitude,Radius (m)", "{name},{lat},{lon},{r}"
CLEAN = table(TITLES, ROW)
GERMAN = table("Plot;Breite;Länge;Fläche (m²)", "{name};{lat};{lon};100").replace(".", ",")
SAME = {
    "clean": CLEAN,
    "other order": table("lng,LAT,plot_id,radius_ft", "{lon},{lat},{name},18.5102"),
    "letters": table(TITLES, "{name},{lat} N,W {west},{r}"),
    "west in the title": table("Plot,Lat (°N),Long (°W),Radius [m]", "{name},{lat},{west},{r}"),
    "seconds": table("Name,Lat,Lon,Plot size (ha)", "{name},{north},{east},0.01"),
    "cp1252": GERMAN.encode("cp1252"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "both marks": table("Plot;Lat;Lon;Radius (m)", "{name};{lat};{lon};5,6419"),
    "the others' mark": table("Plot;x;y;Area (m2)", "{name};{x:,};{y:,};100.000"),
    "map": table("Plot,Easting,Northing,Area m²", "{name},{x},{y},100"),
    "map with letters": table("Plot,UTM E,UTM N,Diameter (m)", "{name},{x} mE,{y} mN,11.2838"),
    "x in degrees": table("Plot,X,Y,Radius", "{name},{lon},{lat},{r} m"),
    "thousands": table("Plot;x;y;Area (ft2)", "{name};{x:,};{y:,};1,076.39"),
    "a fraction": table("Plot,POINT_X,POINT_Y,Plot size", "{name},{x},{y},1/100th ha"),
    "acres": table("Plot,x,y,Acres", "{name},{x},{y},0.0247105"),
    "a column of units": table("Plot,x,y,Size,Unit", "{name},{x},{y},1076.39,sq ft"),
    "a row of units": table("Plot,x,y,Radius\n,m,m,m", "{name},{x},{y},{r}"),
    "a wrapped title": table('Plot,x,y,"Radius\n(m)"', "{name},{x},{y},{r}"),
    "one column": table("Plot,Coordinates,r (m)", '{name},"{lat}, {lon}",{r}'),
    "wkt": table("WKT,Plot,radius_m", "POINT ({x} {y}),{name},{r}"),
    "more columns": table(
        "Stand,Plot,Easting,Northing,Lat,Lon,Radius (m),Area (ha),Diameter (cm)",
        "North,{name},{x},{y},29.69,-81.99,{r},0.01,31",
    ),
    "another zone's grid": table("Plot,E,N,Lat,Lon,Radius m", "{name},9e5,3e6,{lat},{lon},{r}"),
    "titles and totals": table(
        TITLES, ROW, "\ufeffCruise of 2024\nLatitude, longitude\n,,,\n", ",,,\nTotal,,,11\nBy JB\n"
    ),
}


@pytest.mark.parametrize("content", SAME.values(), ids=list(SAME))
def test_it_is_read_however_it_was_saved(read, scene, content):
    zones, warnings = read(content)
    assert [(zone.name, zone.plot) for zone in zones] == [("A", Plot()), ("B", Plot())]
    assert_placed(zones, scene)
    assert warnings == []


@pytest.mark.parametrize(
    ("titles", "row", "said"),
    [
        (TITLES, "{name},{lon},{lat},{r}", "changed over"),
        (TITLES, "{name},{lat},{west},{r}", "taken as west"),
        ("Plot,x,y,Radius (m)", "{name},{y},{x},{r}", "changed over"),
        ("Plot,x,y,Radius (m)", "{name},{lat},{lon},{r}", "changed over"),
    ],
)
def test_a_slip_is_mended_and_reported(read, scene, titles, row, said):
    zones, (warning,) = read(table(titles, row))
    assert_placed(zones, scene)
    assert said in warning


@pytest.mark.parametrize(
    ("titles", "row", "cause"),
    [
        ("Plot,Lat,Lon", "{name},{lat},{lon}", "gives no size"),
        ("Plot,Lat,Lon,Radius", ROW, r'line 2: .* no unit.*"Radius \(ft\)"'),
        ("Plot,Lat,Lon,Area", "{name},{lat},{lon},0.1", "no unit"),
        ("Plot,Lat,Lon,Plot size (m)", ROW, "a radius, a diameter or a side"),
        ("Plot,Lat,Lon,Plot size", "{name},{lat},{lon},20 x 20 m", "is not a size"),
        (TITLES, "{name},{lat},{lon},", "line 2: the plot has no Radius"),
        (TITLES, "{name},{lat},{lon},0", "cannot be a plot's size"),
        (TITLES, "{name},{lat},,{r}", "line 2: the plot has no Longitude"),
        (TITLES, "{name},{y},{x},{r}", "not in degrees"),
        (f"{TITLES},Area (ha)", ROW + ",12", "different circles"),
        (f"{TITLES},Shape", ROW + ",Square", "only fixed circles"),
        (f"{TITLES},Trees", ROW + ",312.5", "is not a count"),
        (TITLES, "A,29.6926,-81.99,{r}", "line 3: .* same name and centre as that on line 2"),
        ("Plot,x,y,Radius (m)", "{name},100,200,{r}", "If they are pixels"),
        ("Plot;x;y;Area (m2)", "{name};404221;3285132;1.000", "thousands separator"),
        ("Plot,Crew", "{name},JB", "nor a table with a title over"),
    ],
)
def test_doubt_is_refused_by_its_cause(read, titles, row, cause):
    with pytest.raises(InputError, match=cause):
        read(table(titles, row))


@pytest.mark.parametrize(
    ("cell", "degrees"),
    [
        ("33°30'36\"S", -33.51), ("S 33 30.6", -33.51), ("33d30m36s", 33.51), ("33,51 s", -33.51),
        ("-0° 30' 36''", -0.51), ("33:30:36 W", -33.51), ("\u221233.51°", -33.51),
        ("3.351E+01", 33.51), ("33 75 10", None), ("-33.5 N", None), ("33.5 O", None),
    ],
)  # fmt: skip
def test_angles(cell, degrees):
    assert angle(cell) == (degrees and pytest.approx(degrees))


@pytest.mark.parametrize(
    "title", ["Field count", "Stems", "Trees", "Tally", "n_trees", "No. of trees", "Trees per plot"]
)
def test_a_blank_field_count_is_not_zero(read, title):
    text = f"Plot,x,y,Radius (m),Trees/ha,{title}\n" + "".join(
        f"{n},40422{n},3285120,3,250,{count}\n" for n, count in enumerate(["7", "0", "", "n/a"])
    )
    assert [zone.plot.field_count for zone in read(text)[0]] == [7, 0, None, None]


@pytest.mark.parametrize("title", ["Stems/ha", "Trees (per acre)", "TPA", "Dead trees"])
def test_a_rate_or_a_part_is_no_field_count(read, title):
    zones, (warning,) = read(table(f"{TITLES},{title}", ROW + ",250"))
    assert zones[0].plot.field_count is None
    assert f"no field count was taken from {title}" in warning


@pytest.mark.parametrize(
    ("titles", "taken"),
    [
        ("Trees measured,Total trees", "Total trees"),
        ("Trees measured,Trees", "Trees"),
        ("Trees,Total trees", "Total trees"),
        ("Total trees,Field count", "Field count"),
        ("Slope,Trees measured", "Trees measured"),
        ("Trees,Count", None),
        ("Trees observed,Total trees", None),
        ("Trees measured,Total", None),
        ("Trees measured,Live trees", None),
        ("Count,Trees measured", None),  # more were measured, so they are no subsample
    ],
)
def test_of_several_counts_only_a_plain_one_is_taken(read, titles, taken):
    zones, warnings = read(table(f"{TITLES},{titles}", ROW + ",3,11"))
    plot = zones[0].plot
    assert (plot.field_count, plot.count_title) == ((11, taken) if taken else (None, ""))
    if not taken:
        assert titles.replace(",", ", ") in plot.why_uncounted
        assert plot.why_uncounted in warnings[0]


def test_names(read):
    def names(titles, *cells, **settings):
        rows = "".join(f"{cell},40422{at},3285120,3\n" for at, cell in enumerate(cells))
        zones, warnings = read(f"{titles},x,y,Radius (m)\n{rows}", **settings)
        return [zone.name for zone in zones], bool(warnings)

    assert names("Plot", "1.0", "2.0") == (["1", "2"], False)
    assert names("Plot", "=1+1", "<b>x</b>", "") == (["=1+1", "<b>x</b>", "Plot 3"], False)
    assert names("Plot", "Pe\u0301", "B\0") == (["P\u00e9", "B"], False)
    assert names("Crew", "JB", "JB") == (["Plot 1", "Plot 2"], False)
    assert names("Stand,Plot", "N,1", "S,1", "S,2") == (["1 (N)", "1 (S)", "2"], False)
    assert names("Plot", "A", "A") == (["A (line 2)", "A (line 3)"], True)
    assert names("Plot,Tag", "1,a", "2,b", zone_field="tag") == (["a", "b"], False)
    with pytest.raises(InputError, match="no column 'Tag'"):
        names("Plot", "1", zone_field="Tag")
    with pytest.raises(InputError, match="SKYTALLY_MAX_ZONES"):
        names("Plot", "1", "2", max_zones=1)


def test_workbooks(read, scene):
    rows = [["Plot", "Lat", "Lon", "Area\n(m²)", "Stems"]]
    rows += [[n + 1, *place, 100, 5 * n] for n, place in enumerate(DEGREES)]
    zones, _ = read(workbook(Notes=[["Lat", "Lon"], [1, 2]], Plots=[["Cruise"], [], *rows]))
    assert [(zone.name, zone.plot.field_count) for zone in zones] == [("1", 0), ("2", 5)]
    assert_placed(zones, scene)
    two = workbook(Spring=rows, Autumn=rows[:2])
    assert len(read(two, zone_layer="autumn")[0]) == 1
    for content, settings, cause in [
        (two, {}, "2 sheets: Spring, Autumn.*--zone-layer"),
        (two, {"zone_layer": "Winter"}, "no sheet 'Winter'"),
        (two[:900], {}, "damaged"),
        (workbook(A=[*rows, [3, *DEGREES[0], "?"]]), {}, r"sheet A, line 5: '\?'"),
        (workbook(A={0: rows[0], 1_000_000: [""] * 30 + ["x"]}), {}, "as far out as"),
    ]:
        with pytest.raises(InputError, match=cause):
            read(content, **settings)


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", Affine(2e-6, 0, 20, 0, -2e-6, 62)),
        ("EPSG:3857", Affine(0.4, 0, 2e6, 0, -0.4, 8e6)),
        ("EPSG:2236", Affine(0.5, 0, 6e5, 0, -0.8, 1e6) @ Affine.rotation(30)),
    ],
)
def test_a_circle_is_round_on_the_ground(tmp_path, read, crs, transform):
    scene = scene_of(write(tmp_path / "a.tif", np.full((300, 300, 3), 90, "uint8"), crs, transform))
    to_degrees = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform
    lon, lat = to_degrees(*transform @ (150, 150))
    (zone,), _ = read(f"Lat,Lon,Radius (m)\n{lat:.10f},{lon:.10f},11.28", scene)
    ring = shapely.get_coordinates(shapely.segmentize(zone.shape, 0.3))
    lons, lats = to_degrees(*scene.to_map(ring).T)
    earth = pyproj.Geod(ellps="WGS84")
    *_, metres = earth.inv(lons, lats, np.full_like(lons, lon), np.full_like(lats, lat))
    assert metres == pytest.approx(11.28, abs=1e-3)
    assert abs(earth.polygon_area_perimeter(lons, lats)[0]) == pytest.approx(399.731, rel=1e-4)


def test_an_image_with_no_georeference_takes_pixels(read):
    photo = scene_of(SAMPLES / "SOAP_061.png")
    (zone,), _ = read("x,y,Radius (px)\n100,120,30", photo)
    assert zone.shape.bounds == pytest.approx((70, 90, 130, 150), abs=0.01)
    (zone,), _ = read("x,y,Radius (m)\n100,120,3", photo.with_gsd(0.1))
    assert zone.shape.bounds == pytest.approx((70, 90, 130, 150), abs=0.01)
    with pytest.raises(InputError, match="--gsd"):
        read("x,y,Radius (m)\n100,120,3", photo)
    for content in (CLEAN, SAME["map"], SAME["x in degrees"]):
        with pytest.raises(InputError, match="no georeference"):
            read(content, photo)


def test_plots_that_are_not_all_seen_are_reported(read):
    below = "Edge,404211.9,3285120,3\nFar,405000,3285120,3\nLost,,,3\n"
    _, warnings = read(table("Plot,x,y,Radius (m)", "{name},{x},{y},3", below=below))
    assert warnings == [
        "plots.csv has 1 row with no centre, left out: Lost (line 6).",
        "plots.csv has 1 plot outside the image: Far (line 5).",
        "plots.csv has 1 plot only partly seen: Edge (line 4).",
    ]


def test_degrees_as_x_and_y_may_be_of_a_whole_region(read, scene):
    zones, _ = read(SAME["x in degrees"] + "Far,-84.25,31.75,5 m\n")
    assert_placed(zones[:2], scene)


def test_points_with_a_radius_are_plots(tmp_path, scene):
    def read(title):
        columns = [np.array(["A", "B"], dtype=object), np.full(2, RADIUS), np.array([4, 6])]
        path, points = tmp_path / f"{title}.gpkg", shapely.to_wkb(shapely.points(MAP))
        fields = ["name", title, "stems"]
        pyogrio.raw.write(path, points, columns, fields, geometry_type="Point", crs=UTM)
        return read_zones(path, scene, Settings())

    zones, _ = read("radius_m")
    assert_placed(zones, scene)
    assert [zone.plot.field_count for zone in zones] == [4, 6]
    zones, (warning,) = read("radius")
    assert [zone.shape.geom_type for zone in zones] == ["Point"] * 2
    assert "has no unit" in warning


def test_the_store_keeps_plots_and_the_keys_of_other_zones(tmp_path):
    plain = Zone("Stand", shapely.box(0, 0, 1, 1))
    zones = [plain, Zone("1", plain.shape, Plot(7, True)), Zone("2", plain.shape, Plot())]
    results, copy = Results(Database(tmp_path)), InputCopy.of_zones(zones)
    copy.keep(results)
    assert copied_zones(results, copy.key) == zones
    older = InputCopy(
        "zones", [["1", plain.shape.wkb_hex, {"field_count": 7, "counts_trees": True}]]
    )
    older.keep(results)
    assert copied_zones(results, older.key) == zones[1:2]
    assert (
        InputCopy.of_zones([plain]).key == InputCopy("zones", [["Stand", plain.shape.wkb_hex]]).key
    )


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_damaged_table_is_read_or_refused(tmp_path, scene):
    samples = [SAME[name] for name in ("clean", "seconds", "a fraction", "more columns", "wkt")]
    read = outcomes(lambda path: read_zones(path, scene, Settings()), samples, tmp_path / "p.csv")
    zones = [zone for own, _ in filter(None, read) for zone in own]
    assert zones
    assert all(zone.name and zone.shape.is_valid and zone.shape.area for zone in zones)
