"""The labelled claims and their corpora, all in one shape."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import yaml
from django.core.management import call_command
from django.db import connection

from benchmarks.datasets import rows
from benchmarks.verdicts import WORK_FOLDER

Row = dict[str, Any]

ENGLISH = ("fever", "scifact", "climate_fever", "fool_me_twice")
KOREAN = "klue_nli"
DESK = "desk"  # Our own cases.
_DESK_HELD_OUT = 4  # One case in this many is `dev`.


def labelled_claims(name: str, split: str, count: int | None = None) -> list[Row]:
    """The first claims in SHA-1 order of their ids."""
    if name == DESK:
        found = [claim for claim, _ in _desk_cases() if claim["split"] == split]
    elif name == KOREAN:
        found = [{**row, "evidence": _premise_as_evidence(row)} for row in rows(name, split)]
    else:
        found = rows(name, split)
    return sorted(found, key=lambda row: _sha1(row["id"]))[:count]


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
                cited = [
                    {"doc": document["id"], "sentence": position}
                    for document in documents
                    for position in range(len(document["sentences"]))
                ]
                row = {"id": id, "kind": kind, "claim": claim, "label": label}
                row["evidence"] = [] if label == "NEI" else [[one] for one in cited]
                row["split"] = "train" if number % _DESK_HELD_OUT else "dev"
                yield row, documents


def _document(id: str, text: str) -> Row:
    title, _, body = text.removeprefix("# ").rpartition(" # ")
    return {"id": id, "title": title, "source": f"{id}.example", "sentences": body.split(" | ")}


def _sha1(text: str) -> str:
    return hashlib.sha1(text.encode()).hexdigest()
