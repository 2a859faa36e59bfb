"""Keeps encoders' outputs by the text that gave them, so that a refit costs only the new texts.

It is off unless `CLAIM_WORKSPACE_ENCODER_CACHE` names a file. Nothing is ever evicted, so it is
for training and evaluation, not for a desk.
"""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import islice
from typing import Any, TypeVar

from numpy.typing import NDArray
from safetensors.numpy import load, save

Arrays = dict[str, NDArray[Any]]
Input = TypeVar("Input", str, tuple[str, str])

_SAVED_TOGETHER = 1024


def cached(
    encoder: str, inputs: Sequence[Input], encode: Callable[[list[Input]], list[Arrays]]
) -> list[Arrays]:
    """The output for each input. `encode` sees each distinct input at most once."""
    distinct = list(dict.fromkeys(inputs))
    if path := os.environ.get("CLAIM_WORKSPACE_ENCODER_CACHE"):
        with closing(sqlite3.connect(path, timeout=600)) as store:
            outputs = _through_store(store, encoder, distinct, encode)
    else:
        outputs = dict(zip(distinct, encode(distinct), strict=True)) if distinct else {}
    return [outputs[item] for item in inputs]


def _through_store(
    store: sqlite3.Connection,
    encoder: str,
    inputs: list[Input],
    encode: Callable[[list[Input]], list[Arrays]],
) -> dict[Input, Arrays]:
    store.execute("PRAGMA journal_mode = WAL")
    store.execute("CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, arrays BLOB)")
    keys = {item: hashlib.sha256(json.dumps([encoder, item]).encode()).digest() for item in inputs}
    outputs = {
        item: load(arrays)
        for item, key in keys.items()
        for (arrays,) in store.execute("SELECT arrays FROM outputs WHERE key = ?", [key])
    }
    missing = iter([item for item in inputs if item not in outputs])
    while batch := list(islice(missing, _SAVED_TOGETHER)):
        outputs.update(zip(batch, encode(batch), strict=True))
        with store:
            store.executemany(
                "INSERT OR IGNORE INTO outputs VALUES (?, ?)",
                [(keys[item], save(outputs[item])) for item in batch],
            )
    return outputs
