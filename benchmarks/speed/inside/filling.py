"""Growing the small desk into the large one, with synthetic rows and vectors.

The library is random words from the set's corpus, as often as they occur there. The CAUs, with
their edges and decisions, are copies of those of one real article. The audit entries do not chain.
"""

import random
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import Any

import numpy as np
import pyarrow as pa
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Model

from benchmarks.datasets import rows
from benchmarks.speed.scale import ANALYSTS, CAUS
from benchmarks.speed.texts import SET
from claims import trigrams
from claims.models import Cau, CauRevision, Document, DocumentVersion, Source
from claims.triggers import remove
from evidence.index import tidy_index, whole_table
from evidence.models import Citation, Passage, Snapshot, StanceEdge, Verification
from evidence.trust import learn_source_trust
from workspace.audit.chain import seal_of
from workspace.audit.models import AuditEntry, AuditHead
from workspace.decisions.models import Coverage, Decision
from workspace.decisions.teaching import known_truths, recalibrate
from workspace.queue import slots
from workspace.queue.models import Assignment, Tag

Row = dict[str, Any]

_PASSAGES = _ENTRIES = 1_000_000
_SENTENCES, _WORDS = 20, 20  # In a document, and in a sentence.
_FIRST = 10_000  # Synthetic documents and passages have ids from here.
_DOCUMENTS = range(_FIRST, _FIRST + _PASSAGES // _SENTENCES)
_SOURCES = 500
_KOREAN_EVERY = 20
_TAGGED_EVERY = 10
_SYLLABLES = "가나다라마바사아자차카타파하고노도로모보소오조구누두루무부수우주"


def fill_index() -> None:
    table, chance = whole_table(), np.random.default_rng(0)
    real = np.stack(table.to_arrow()["vector"].to_numpy(zero_copy_only=False))
    passages = ((document, text) for document, sentences in _library() for text in sentences)
    ids = count(_FIRST)
    while batch := list(islice(passages, 100_000)):
        # Each lies at a cosine of about 0.5 from a real one, so the vectors form clusters.
        noise = chance.random((len(batch), real.shape[1]), np.float32) - 0.5
        vectors = real[chance.integers(len(real), size=len(batch))] + 0.3 * noise
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        columns = {
            "id": list(islice(ids, len(batch))),
            "document_id": [document for document, _ in batch],
            "english": [_language(document) == "en" for document, _ in batch],
            "date": [""] * len(batch),
            "words": [text for _, text in batch],
            "vector": pa.FixedSizeListArray.from_arrays(vectors.ravel(), real.shape[1]),
        }
        table.add(pa.table(columns, schema=table.schema))
    tidy_index(table)


def fill_database() -> None:
    slots.stop_watching(plan=["fill"])
    remove([*trigrams.CAUS.triggers, *trigrams.VERSIONS.triggers])
    with connection.cursor() as cursor:
        for pragma in ("journal_mode=OFF", "foreign_keys=OFF", "cache_size=-500000"):
            cursor.execute(f"PRAGMA {pragma}")
    with transaction.atomic():
        _fill_library()
        _fill_claims()
        _fill_log()
    call_command("migrate", verbosity=0)  # Which builds the trigrams and the queue's slots.
    learn_source_trust(known_truths())
    recalibrate()


def _library() -> Iterator[tuple[int, list[str]]]:
    """Each document's id and sentences. They are the same every time."""
    chance = np.random.default_rng(0)
    text = " ".join(sentence for page in rows(SET, "corpus") for sentence in page["sentences"])
    syllables = chance.choice(list(_SYLLABLES), (20_000, 3))
    vocabulary = {
        "en": np.array(text.split(), object),
        "ko": np.array(["".join(word) for word in syllables], object),
    }
    for document in _DOCUMENTS:
        words = chance.choice(vocabulary[_language(document)], (_SENTENCES, _WORDS))
        yield document, [" ".join(sentence) + "." for sentence in words.tolist()]


def _language(document: int) -> str:
    return "en" if document % _KOREAN_EVERY else "ko"


def _fill_library() -> None:
    (source,), (document,), (version,), (passage,) = (
        _stored(model, "LIMIT 1") for model in (Source, Document, DocumentVersion, Passage)
    )
    _insert(Source, (source | {"id": _FIRST + n, "name": f"{n}.example"} for n in range(_SOURCES)))
    _insert(Document, (_document(document, id) for id in _DOCUMENTS))
    library, ids = _library(), count(_FIRST)
    while batch := list(islice(library, 1000)):
        versions, passages = [], []
        for id, sentences in batch:
            own = {"document_id": id, "language": _language(id)}
            text = {"title": sentences[0][:40], "text": " ".join(sentences), "sentences": None}
            text |= {"url": "", "page_key": ""}
            versions.append(version | own | text | {"id": id})
            start = 0
            for position, sentence in enumerate(sentences):
                place = {"position": position, "start": start, "end": start + len(sentence)}
                passages.append(
                    passage | own | place | {"id": next(ids), "version_id": id, "text": sentence}
                )
                start += len(sentence) + 1
        _insert(DocumentVersion, versions)
        _insert(Passage, passages)


def _document(like: Row, id: int) -> Row:
    own = {"id": id, "latest_id": id, "external_id": f"synthetic-{id}"}
    return like | own | {"source_id": _FIRST + id % _SOURCES}


def _fill_claims() -> None:
    """Every table's ids are shifted by the same multiple of its size, so the copies join up."""
    article, chance = Cau.objects.get(pk=1).document, random.Random(0)
    Verification.objects.update(last_passage=_FIRST + _PASSAGES)
    copies = range(1, -(-CAUS // Cau.objects.count()))
    documents = {copy: _DOCUMENTS.stop + copy for copy in copies}
    (document,) = _stored(Document, f"WHERE id = {article.pk}")
    (version,) = _stored(DocumentVersion, f"WHERE id = {article.latest_id}")
    _insert(Document, (_document(document, id) for id in documents.values()))
    _insert(DocumentVersion, (version | {"id": id, "document_id": id} for id in documents.values()))
    sentences = (sentence for _, own in _library() for sentence in own)
    sizes = {
        model: model._default_manager.order_by("pk").values_list("pk", flat=True).last() or 0
        for model in (Cau, Snapshot, StanceEdge, Decision)
    }

    def copied(model: type[Model]) -> Iterator[tuple[int, Row]]:
        fields = model._meta.concrete_fields
        steps = {f.attname: sizes[f.related_model] for f in fields if f.related_model in sizes}
        originals = _stored(model, "")
        if "id" in originals[0]:
            steps["id"] = max(row["id"] for row in originals)
        for copy in copies:
            for row in originals:
                shifted = {name: row[name] + copy * by for name, by in steps.items() if row[name]}
                yield copy, row | shifted

    def varied(copy: int, cau: Row) -> Row:
        place = {"document_id": documents[copy], "version_id": documents[copy]}
        wording = f"{cau['normalized'].rstrip('.')}, {' '.join(next(sentences).split()[:3])}."
        return cau | place | {"normalized": wording, "checkworthiness": chance.random()}

    _insert(Cau, (varied(copy, cau) for copy, cau in copied(Cau)))
    edges = (StanceEdge, StanceEdge.passages.through, Citation)
    for model in (CauRevision, Snapshot, Verification, *edges, Decision, Coverage):
        _insert(model, (row for _, row in copied(model)))
    some = range(1, CAUS, _TAGGED_EVERY)
    _insert(Tag, ({"cau_id": id, "name": f"tag{chance.randrange(50)}"} for id in some))
    _insert(Assignment, ({"cau_id": id, "user_id": chance.randint(1, ANALYSTS)} for id in some))


def _fill_log() -> None:
    (entry,) = _stored(AuditEntry, "WHERE object_type = 'cau' LIMIT 1")
    numbers = range(AuditHead.objects.get().number + 1, _ENTRIES + 1)
    own = (
        {"number": n, "object_id": str(n % CAUS), "actor": f"ana{n % ANALYSTS}"} for n in numbers
    )
    _insert(AuditEntry, (entry | fields for fields in own))
    AuditHead.objects.update(
        number=_ENTRIES, mac=entry["mac"], seal=seal_of(_ENTRIES, entry["mac"])
    )


def _stored(model: type[Model], clause: str) -> list[Row]:
    """Rows as the database holds them. Going through the models would take ten times as long."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {model._meta.db_table} {clause}")
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, map(_plain, row), strict=True)) for row in cursor.fetchall()]


def _plain(value: object) -> object:
    return value if isinstance(value, int | float | str | bytes | None) else str(value)


def _insert(model: type[Model], rows: Iterable[Row]) -> None:
    remaining = iter(rows)
    while batch := list(islice(remaining, 5000)):
        names, places = '", "'.join(batch[0]), ", ".join("?" * len(batch[0]))
        connection.connection.executemany(
            f'INSERT INTO {model._meta.db_table} ("{names}") VALUES ({places})',
            [tuple(row.values()) for row in batch],
        )
