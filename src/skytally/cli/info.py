"""``skytally info``."""

import json

from typer import Context

from skytally.cli import options
from skytally.cli.terminal import ProgressDisplay, plain


@options.with_settings("gsd", "bands")
def info(context: Context, image: options.Image, as_json: options.Json = False) -> None:
    """Check an image or flight, and show its size, scale and georeference."""
    from skytally.project.imagery import open_imagery
    from skytally.store.database import Database

    settings = options.settings_from(context)
    with ProgressDisplay() as display:
        scene = open_imagery(image, settings, Database(settings.home), display)[0].scene
    if as_json:
        fields = ("width", "height", "crs", "gsd_m", "valid_area_m2", "pixel_hash", "warnings")
        print(json.dumps({name: getattr(scene, name) for name in (*fields, "scale_source")}))
        return
    rows = [("Image", scene.name), ("Size", f"{scene.width:,} x {scene.height:,} px")]
    rows.append(("CRS", scene.crs or "none"))
    if scene.gsd_m is not None and scene.valid_area_m2 is not None:
        across, down = (
            f"{100 * side:,.5g}" if side > 1 else f"{100 * side:.3g}" for side in scene.gsd_m
        )
        rows.append(("Scale", f"{across} cm/px" if across == down else f"{across} x {down} cm/px"))
        area = scene.valid_area_m2
        rows.append(("Valid area", f"{area:,.0f} m² ({area / 10_000:,.2f} ha)"))
    else:
        rows.append(("Scale", "unknown"))
    if (bearing := scene.north_bearing) is not None and (scene.camera_compass or round(bearing)):
        source = "the camera's heading" if scene.camera_compass else "the georeference"
        rows.append(("North", f"{round(bearing) % 360}° clockwise from the top, by {source}"))
    if (masked := 1 - scene.footprint.area / (scene.width * scene.height)) > 0:
        rows.append(("Masked", f"{masked:.1%}"))
    rows.append(("Pixel hash", scene.pixel_hash))
    rows += [("Warning", warning) for warning in scene.warnings]
    print(plain("\n".join(f"{name:<12}{value}" for name, value in rows)))
