"""The weights that ship with the package. `weights/README.md` says how each file was made."""

import hashlib
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load


@cache
def weights(name: str) -> dict[str, NDArray[np.float32]]:
    return {key: array.astype(np.float32) for key, array in load(_bytes(name)).items()}


@cache
def weights_version(name: str) -> str:
    return f"{name}@{hashlib.sha256(_bytes(name)).hexdigest()[:12]}"


def _bytes(name: str) -> bytes:
    return (files("evidence") / "weights" / f"{name}.safetensors").read_bytes()
