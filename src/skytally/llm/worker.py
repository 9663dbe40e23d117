"""Downloading and converting, as a child process that can be stopped at any moment.

Converting also takes several times the memory that running does, and a child gives it all back.
"""

from __future__ import annotations

import sys
from pathlib import Path

from skytally.detection.openvino_runtime import import_openvino


def download(hub_id: str, cache: str, patterns: list[str]) -> None:
    """Prints the size in bytes, and later the folder."""
    from huggingface_hub import HfApi, snapshot_download
    from huggingface_hub.utils import filter_repo_objects  # type: ignore[attr-defined]

    repository, _, revision = hub_id.partition("@")
    listing = HfApi().model_info(repository, revision=revision or None, files_metadata=True)
    sizes = {file.rfilename: file.size or 0 for file in listing.siblings or ()}
    # A pattern's star also matches a slash, and folders hold the same weights in other formats.
    nested = None if any("/" in pattern for pattern in patterns) else ["*/*"]
    wanted = list(filter_repo_objects(sizes, allow_patterns=patterns, ignore_patterns=nested))
    if not any(name.endswith((".safetensors", ".onnx", ".xml")) for name in wanted):
        raise FileNotFoundError("the hub has no such weights in a safe format")
    print(sum(sizes[name] for name in wanted), flush=True)
    print(
        snapshot_download(repository, revision=listing.sha, cache_dir=cache, allow_patterns=wanted)
    )


def convert(source: str, destination: str, bits: int) -> None:
    import_openvino()
    from optimum.commands.optimum_cli import main as optimum_cli

    # The command, unlike the functions under it, also converts the tokenizer.
    sys.argv = ["optimum-cli", "export", "openvino", "--model", source, destination]
    sys.argv += ["--task", "text-generation-with-past", "--weight-format", f"int{bits}"]
    sys.argv += ["--group-size-fallback", "adjust"] if bits == 4 else []
    optimum_cli()
    if not (Path(destination) / "openvino_tokenizer.xml").is_file():
        raise ValueError("its tokenizer cannot be converted")


if __name__ == "__main__":
    try:
        if sys.argv[1] == "download":
            download(sys.argv[2], sys.argv[3], sys.argv[4:])
        else:
            convert(sys.argv[2], sys.argv[3], int(sys.argv[4]))
    except Exception as error:
        response = getattr(error, "response", None)
        refusal = response is not None and f"the hub refused it with HTTP {response.status_code}"
        sys.exit(f"\n{refusal or (str(error) or type(error).__name__).splitlines()[0]}")
