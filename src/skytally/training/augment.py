"""Random views of labelled images."""

import numpy as np
from PIL import Image, ImageFilter

from skytally.domain.arrays import Floats
from skytally.geometry.boxes import areas


def random_crop(
    image: Image.Image,
    boxes: Floats,
    size: int,
    random: np.random.Generator,
    visible: float = 0.3,
) -> tuple[Floats, Floats]:
    """A rescaled, turned and recoloured square of the image, with the boxes that remain in it."""
    zoom = np.exp(random.uniform(-0.3, 0.3) + random.uniform(-0.08, 0.08, 2))
    extent = np.minimum(size / zoom, image.size)
    room = np.array(image.size) - extent
    # Overshooting and clipping shows the image's margins as often as its middle.
    corner = np.clip(random.uniform(-0.2 * room, 1.2 * room), 0, room)
    view = (corner[0], corner[1], corner[0] + extent[0], corner[1] + extent[1])
    crop = image.resize((size, size), Image.Resampling.BICUBIC, box=view)
    moved = (boxes - np.tile(corner, 2)) * np.tile(size / extent, 2)
    return random_turn(random_colour(crop, random), seen_boxes(moved, size, visible), random)


def random_view(crop: Image.Image, size: tuple[int, int], random: np.random.Generator) -> Floats:
    """A crown's crop, a little trimmed, turned and recoloured."""
    left, top, right, bottom = random.uniform(0, 0.1, 4) * np.tile(crop.size, 2)
    box = (left, top, crop.width - right, crop.height - bottom)
    view = crop.resize(size, Image.Resampling.BICUBIC, box=box)
    return random_turn(random_colour(view, random, strength=0.7), np.zeros((0, 4)), random)[0]


def seen_boxes(boxes: Floats, size: int, visible: float) -> Floats:
    """Clipped to a square, less those with under the share ``visible`` in it."""
    clipped = np.clip(boxes, 0, size)
    wide = (clipped[:, 2:] - clipped[:, :2]).min(axis=1) >= 4
    seen: Floats = clipped[wide & (areas(clipped) > visible * areas(boxes))]
    return seen


def rotated(
    image: Image.Image, boxes: Floats, side: int, random: np.random.Generator
) -> tuple[Image.Image, Floats]:
    """A square of the image at any angle. Boxes are taken to hold ellipses, and are not clipped."""
    angle = random.uniform(0, np.pi / 2)
    cos, sin = np.cos(angle), np.sin(angle)
    turn = np.array([[cos, -sin], [sin, cos]])
    reach = np.minimum(side * (cos + sin), image.size) / 2
    corner = random.uniform(reach, image.size - reach) - turn @ [side / 2, side / 2]
    square = image.transform(
        (side, side),
        Image.Transform.AFFINE,
        (*turn[0], corner[0], *turn[1], corner[1]),
        Image.Resampling.BICUBIC,
    )
    middles = ((boxes[:, :2] + boxes[:, 2:]) / 2 - corner) @ turn
    halves = np.sqrt((boxes[:, 2:] - boxes[:, :2]) ** 2 @ turn**2) / 2
    return square, np.hstack([middles - halves, middles + halves])


def coarsened(image: Image.Image, factor: float) -> Image.Image:
    """As if it had been taken with pixels ``factor`` times as wide, and enlarged."""
    small = image.resize([round(side / factor) for side in image.size], Image.Resampling.BOX)
    return small.resize(image.size, Image.Resampling.BILINEAR)


def random_turn(
    pixels: Floats, boxes: Floats, random: np.random.Generator
) -> tuple[Floats, Floats]:
    """One of a square's eight symmetries."""
    size = len(pixels)
    for _ in range(2):
        if random.random() < 0.5:
            pixels = pixels[:, ::-1]
            boxes = boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [size, 0, size, 0]
        pixels, boxes = pixels.transpose(1, 0, 2), boxes[:, [1, 0, 3, 2]]
    if random.random() < 0.5:
        pixels, boxes = pixels.transpose(1, 0, 2), boxes[:, [1, 0, 3, 2]]
    return np.ascontiguousarray(pixels), boxes


def random_colour(image: Image.Image, random: np.random.Generator, strength: float = 1) -> Floats:
    """Another camera on another day: sharpness, saturation, contrast, exposure and tint."""
    if random.random() < 0.15:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.0)))
    pixels = np.asarray(image, dtype=np.float32)
    saturation, contrast, exposure = np.exp(strength * random.uniform(-1, 1, 3) * [0.35, 0.3, 0.2])
    tint = np.exp(strength * random.uniform(-0.05, 0.05, 3))
    grey = pixels.mean(axis=2, keepdims=True)
    pixels = grey + (pixels - grey) * float(saturation)
    pixels = grey.mean() + (pixels - grey.mean()) * float(contrast)
    shifted: Floats = np.clip(pixels * (exposure * tint).astype(np.float32), 0, 255)
    return shifted


def colour_statistics(pixels: Floats) -> tuple[Floats, Floats]:
    """The mean colour, and the square root of the colours' covariance."""
    colours = pixels.reshape(-1, 3)[::7].astype(np.float64)
    spreads, axes = np.linalg.eigh(np.cov(colours.T) + 4 * np.eye(3))
    return colours.mean(axis=0), axes * np.sqrt(spreads) @ axes.T


def recoloured(image: Image.Image, like: Image.Image, share: float) -> Image.Image:
    """Moves the image's colours by ``share`` of the way to another's mean and covariance."""
    pixels = np.asarray(image, dtype=np.float32)
    mean, root = colour_statistics(pixels)
    wanted_mean, wanted_root = colour_statistics(np.asarray(like))
    mixing = share * np.linalg.solve(root, wanted_root) + (1 - share) * np.eye(3)
    offset = mean + share * (wanted_mean - mean) - mean @ mixing
    moved = pixels @ mixing.astype(np.float32) + offset.astype(np.float32)
    return Image.fromarray(moved.clip(0, 255).astype(np.uint8))


def featureless(size: int, random: np.random.Generator) -> Floats:
    """A flat or rippled field of one colour, like water, cloud or a mosaic's collar."""
    shade = random.choice([0, 255, random.uniform(0, 255)])
    colour = shade + random.uniform(-40, 40, 3) * random.integers(2)
    ripple = random.normal(0, random.uniform(0, 6), (size, size, 1))
    field: Floats = np.clip(colour + ripple, 0, 255).astype(np.float32)
    return field
