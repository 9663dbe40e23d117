"""The release, apart from the package so that any layer can import it."""

VERSION = "0.1.0"
