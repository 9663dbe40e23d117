"""Runs the real command line in a process of its own."""

import subprocess
import sys


def command(*arguments):
    return [sys.executable, "-m", "skytally", *map(str, arguments)]


def skytally(*arguments, status=0, **options):
    done = subprocess.run(command(*arguments), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr or "--debug" in arguments
    return done
