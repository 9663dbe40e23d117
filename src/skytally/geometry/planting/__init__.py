"""Finding the rows of a plantation among tree positions. ``layout.find_planting`` is the way in."""
