"""Times a fresh clone to the answer of the README's first command, and weighs what that leaves.

    python -m benchmarks.first_answer [REVISION]

It clones the last commit, or the one named, and starts with every cache empty. It needs the network
and no installed package. Run it on an idle machine. It exits 1 if a target is missed.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parents[1]
MOST_SECONDS = 220 / 3
"""A third of what it took while PyTorch was part of every install."""
MOST_BYTES = 1.5e9


def bytes_on_disk(folder: Path) -> int:
    files = (Path(parent, name).lstat() for parent, _, names in os.walk(folder) for name in names)
    return sum({file.st_ino: file.st_blocks * 512 for file in files}.values())


def new_users_environment(scratch: Path) -> dict[str, str]:
    ours = ("SKYTALLY_", "PYTHONPATH", "VIRTUAL_ENV")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    places = ("SKYTALLY_HOME", "HF_HOME", "PIP_CACHE_DIR", "XDG_CACHE_HOME")
    return kept | {name: str(scratch / name.lower()) for name in places}


def main(revision: str = "HEAD") -> int:
    with tempfile.TemporaryDirectory() as folder:
        scratch, started = Path(folder), time.perf_counter()
        clone = scratch / "clone"
        subprocess.run(["git", "clone", "--quiet", ROOT.as_uri(), clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", revision], cwd=clone, check=True)
        readme = (clone / "README.md").read_text(encoding="utf-8")
        command = re.findall(r"```sh\n(.*?)```", readme, re.DOTALL)[0]
        answer = subprocess.check_output(
            ["sh", "-c", command],
            cwd=clone,
            env=new_users_environment(scratch),
            stdin=subprocess.DEVNULL,
            text=True,
        )
        seconds, used, size = time.perf_counter() - started, os.times(), bytes_on_disk(scratch)
    if "Understood as:" not in answer:
        sys.exit(f"That is no answer: {answer}")
    working = used.children_user + used.children_system
    print(answer.partition("\n")[0])
    print(f"{seconds:.0f} s (at most {MOST_SECONDS:.0f}), and {working:.0f} s of processor time")
    print(f"{size / 1e9:.2f} GB on disk (at most {MOST_BYTES / 1e9}), with the clone and caches")
    return int(seconds > MOST_SECONDS or size > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
