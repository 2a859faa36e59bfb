"""Downloads a model once, into the models folder. After that, no request is made for it."""

import asyncio
import hashlib
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock
from tqdm import tqdm
from tqdm.utils import CallbackIOWrapper

from claims.errors import ModelUnavailable
from claims.folders import models_folder
from claims.runtime.catalogue import CondaModel, HubModel, Model

_VERSION_FILE = "weights.sha256"
# Repositories also hold the same weights for other runtimes, which would triple the download.
_WEIGHTS = "model.safetensors"
_SMALL_FILES = ["*.json", "*.txt", "*.model"]
_OTHER_RUNTIMES = ["onnx/*", "openvino/*"]


def model_path(model: Model) -> Path:
    """The model's folder, fetched first if it is missing."""
    folder = models_folder() / model.name.replace("/", "--")
    if not (folder / _VERSION_FILE).exists():
        try:
            _fetch(model, folder)
        except Exception as error:  # The two clients raise many unrelated types.
            reason = str(error).strip().partition("\n")[0] or type(error).__name__
            raise ModelUnavailable(
                f"The model {model.name} could not be fetched ({reason}).",
                f"Check the connection and the free space in {folder.parent}, then try again. "
                "On a machine with no connection, copy that folder from one that has it.",
            ) from error
    return folder


def model_version(model: Model) -> str:
    """The name and a hash of the weights, which is recorded with each result."""
    digest = (model_path(model) / _VERSION_FILE).read_text()
    return f"{model.name.rpartition('/')[2]}@{digest[:12]}"


def _fetch(model: Model, folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if (folder / _VERSION_FILE).exists():
            return
        if isinstance(model, HubModel):
            digest = _fetch_from_hub(model, folder)
        else:
            digest = _fetch_from_conda(model, folder)
        # Written last, so that an interrupted download is never taken for a model.
        (folder / _VERSION_FILE).write_text(digest)


def _fetch_from_hub(model: HubModel, folder: Path) -> str:
    from huggingface_hub import hf_hub_download, snapshot_download
    from huggingface_hub.utils import disable_progress_bars

    with disable_progress_bars():
        snapshot_download(
            model.name,
            local_dir=folder,
            allow_patterns=_SMALL_FILES,
            ignore_patterns=_OTHER_RUNTIMES,
        )
    bar: Any = partial(_byte_bar, model)
    hf_hub_download(model.name, _WEIGHTS, local_dir=folder, tqdm_class=bar)
    with (folder / _WEIGHTS).open("rb") as weights:
        return hashlib.file_digest(weights, "sha256").hexdigest()


def _fetch_from_conda(model: CondaModel, folder: Path) -> str:
    from rattler import Channel
    from rattler.networking import Client
    from rattler.package_streaming import download_to_writer, extract

    url = f"{Channel('conda-forge').base_url.rstrip('/')}/{model.archive}"
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        archive, unpacked = Path(scratch) / Path(model.archive).name, Path(scratch) / "unpacked"
        with archive.open("w+b") as file, _byte_bar(model, total=model.size) as bar:
            writer = CallbackIOWrapper(bar.update, file, "write")
            asyncio.run(download_to_writer(Client(), url, writer))
            file.seek(0)
            if hashlib.file_digest(file, "sha256").hexdigest() != model.sha256:
                raise ValueError("the download does not have the expected SHA-256")
        extract(archive, unpacked)
        shutil.copytree(unpacked / model.folder_in_archive, folder, dirs_exist_ok=True)
    return model.sha256


def _byte_bar(model: Model, total: int | None, initial: int = 0, **_: object) -> "tqdm[Any]":
    """It takes the arguments that the hub's client gives a bar. A log gets few updates."""
    return tqdm(
        desc=f"Fetching {model.name.rpartition('/')[2]}",
        total=total,
        initial=initial,
        unit="B",
        unit_scale=True,
        mininterval=0.2 if sys.stderr.isatty() else 5,
    )
