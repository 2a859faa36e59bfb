"""Keeps encoders' outputs by the text that gave them.

The latest are in memory, so that checking a claim again costs only its new passages. If
`CLAIM_WORKSPACE_ENCODER_CACHE` names a file, all go there instead. Nothing is ever evicted from
that, so it is for training and evaluation, not for a desk.
"""

import hashlib
import json
import os
import sqlite3
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import islice
from typing import Any, TypeVar

from numpy.typing import NDArray
from safetensors.numpy import load, save

Arrays = dict[str, NDArray[Any]]
Input = TypeVar("Input", str, tuple[str, str])

_SAVED_TOGETHER = 1024
REMEMBERED = 2048  # For each encoder. An inference model's take about 50 MB.

_latest: dict[str, OrderedDict[bytes, Arrays]] = defaultdict(OrderedDict)
_latest_lock = threading.Lock()


def cached(
    encoder: str, inputs: Sequence[Input], encode: Callable[[list[Input]], list[Arrays]]
) -> list[Arrays]:
    """The output for each input. `encode` sees each distinct input at most once."""
    distinct = list(dict.fromkeys(inputs))
    if path := os.environ.get("CLAIM_WORKSPACE_ENCODER_CACHE"):
        with closing(sqlite3.connect(path, timeout=600)) as store:
            outputs = _through_store(store, encoder, distinct, encode)
    else:
        outputs = _through_memory(encoder, distinct, encode)
    return [outputs[item] for item in inputs]


def _through_memory(
    encoder: str, inputs: list[Input], encode: Callable[[list[Input]], list[Arrays]]
) -> dict[Input, Arrays]:
    keys = {item: _key(encoder, item) for item in inputs}
    with _latest_lock:
        latest = _latest[encoder]
        outputs = {item: latest[key] for item, key in keys.items() if key in latest}
    if missing := [item for item in inputs if item not in outputs]:
        outputs.update(zip(missing, encode(missing), strict=True))
    with _latest_lock:
        for item, key in keys.items():
            latest[key] = outputs[item]
            latest.move_to_end(key)
        while len(latest) > REMEMBERED:
            latest.popitem(last=False)
    return outputs


def _through_store(
    store: sqlite3.Connection,
    encoder: str,
    inputs: list[Input],
    encode: Callable[[list[Input]], list[Arrays]],
) -> dict[Input, Arrays]:
    store.execute("PRAGMA journal_mode = WAL")
    store.execute("CREATE TABLE IF NOT EXISTS outputs (key BLOB PRIMARY KEY, arrays BLOB)")
    keys = {item: _key(encoder, item) for item in inputs}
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


def _key(encoder: str, item: Input) -> bytes:
    return hashlib.sha256(json.dumps([encoder, item]).encode()).digest()
