"""The labelled claims and their corpora, all in one shape."""

import hashlib
import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, TypeVar

import yaml
from django.core.management import call_command
from django.db import connection
from tqdm import tqdm

from benchmarks.datasets import WORK_FOLDER, rows
from evidence.evaluation.files import LabelledRow, Numbering
from evidence.evaluation.types import Gold

Row = dict[str, Any]
Item = TypeVar("Item")

ENGLISH = ("fever", "scifact", "climate_fever", "fool_me_twice")
KOREAN = "klue_nli"
DESK = "desk"  # Our own cases.
_BATCH = 32
_DESK_HELD_OUT = 4  # One case in this many is `dev`.
_MARKED = re.compile(r"(?:([-+&]) )?(.+?)(?: \| |$)")
_MARKS = {"+": "support", "-": "contradict"}


def labelled_claims(name: str, split: str, count: int | None = None) -> list[Row]:
    """The first claims in SHA-1 order of their ids."""
    if name == DESK:
        found = [claim for claim, _ in _desk_cases() if claim["split"] == split]
    elif name == KOREAN:
        found = [{**row, "evidence": _premise_as_evidence(row)} for row in rows(name, split)]
    else:
        found = rows(name, split)
    return sorted(found, key=lambda row: _sha1(row["id"]))[:count]


def gold_of(row: Row) -> Gold:
    return LabelledRow.model_validate(row).gold(Numbering())


def batches(items: Sequence[Item], description: str) -> Iterator[Sequence[Item]]:
    with tqdm(total=len(items), desc=description, unit=" claims") as bar:
        for start in range(0, len(items), _BATCH):
            yield (batch := items[start : start + _BATCH])
            bar.update(len(batch))


@contextmanager
def library(name: str, split: str) -> Iterator[None]:
    """Points the product at a home that holds the set's corpus, which is imported on first use."""
    home = WORK_FOLDER / (f"{name}-{split}" if name == KOREAN else name)
    home.mkdir(parents=True, exist_ok=True)
    os.environ["CLAIM_WORKSPACE_HOME"] = str(home)
    connection.close()
    connection.settings_dict["NAME"] = str(home / "workspace.sqlite3")
    corpus = "".join(f"{json.dumps(row)}\n" for row in _corpus(name, split))
    imported = home / f"{_sha1(corpus)}.imported"
    if not imported.exists():
        (home / "corpus.jsonl").write_text(corpus)
        call_command("migrate", verbosity=0)
        call_command("import_corpus", str(home / "corpus.jsonl"))
        imported.touch()
    try:
        yield
    finally:
        connection.close()


def _corpus(name: str, split: str) -> list[Row]:
    if name == DESK:
        return [document for _, documents in _desk_cases() for document in documents]
    if name == KOREAN:
        premises = dict.fromkeys(row["evidence_text"] for row in rows(name, split))
        return [{"id": _sha1(text), "sentences": [text]} for text in premises]
    return rows(name, "corpus")


def _premise_as_evidence(row: Row) -> list[list[Row]]:
    return [] if row["label"] == "NEI" else [[{"doc": _sha1(row["evidence_text"]), "sentence": 0}]]


def _desk_cases() -> Iterator[tuple[Row, list[Row]]]:
    for language in ("english", "korean"):
        text = (files(__package__) / "cases" / f"{language}.yaml").read_text(encoding="utf-8")
        for kind, cases in yaml.safe_load(text).items():
            for number, (label, claim, *texts) in enumerate(cases, start=1):
                id = f"{language}-{kind}-{number}"
                documents = [_document(f"{id}-{n}", text) for n, text in enumerate(texts)]
                row = {"id": id, "claim": claim, "label": label}
                row["evidence"] = [] if label == "NEI" else _evidence(documents)
                row["split"] = "train" if number % _DESK_HELD_OUT else "dev"
                yield row, documents


def _document(id: str, text: str) -> Row:
    title, _, body = text.removeprefix("# ").rpartition(" # ")
    marks, sentences = zip(*_MARKED.findall(body), strict=True)
    source = f"{id}.example"
    return {"id": id, "title": title, "source": source, "sentences": sentences, "marks": marks}


def _evidence(documents: list[Row]) -> list[list[Row]]:
    marked = defaultdict(list)
    for document in documents:
        for position, mark in enumerate(document["marks"]):
            marked[mark].append({"doc": document["id"], "sentence": position})
    alone = [[one | {"stance": side}] for mark, side in _MARKS.items() for one in marked[mark]]
    together = [marked["&"]] if marked["&"] else []
    return alone + together or [[one] for one in marked[""]]


def _sha1(text: str) -> str:
    return hashlib.sha1(text.encode()).hexdigest()
