"""Every error that Skytally raises on purpose. A message names the cause and the remedy."""


class SkytallyError(Exception):
    """Something failed. The command line exits with status 1."""


class InputError(SkytallyError):
    """A file, setting or question cannot be used. The command line exits with status 2."""


class WeightsUnavailableError(SkytallyError):
    """No usable model exists for a class, so its count is unknown rather than zero."""


class NotYetHeightsError(InputError):
    """A raster would give tree heights with its terrain or surface model, or with its unit."""


class UnsuitableImageError(InputError):
    """The image is readable, but a detector's result on it would mean nothing."""
