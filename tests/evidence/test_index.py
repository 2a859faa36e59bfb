import shutil
from datetime import date

import pytest
from django.conf import settings
from django.utils import timezone

from claims.models import Document
from claims.runtime.catalogue import ENGLISH_EMBEDDER
from claims.runtime.embedding import embed
from evidence.index import TABLE, sync_index
from evidence.models import Passage
from evidence.passages import last_indexed
from evidence.retrieval.lookup import Index, Limits


def texts(ids):
    return [Passage.objects.get(id=id).text for id in ids]


def by_words(text, **limits):
    return texts(Index().by_words(text, Limits(**limits), 10))


def test_words_find_their_other_forms_in_both_languages(library):
    library("The ferries were sinking.", "수돗물에서는 수은이 나왔다.", "Cheese is dear.")
    assert by_words("ferry sinks") == ["The ferries were sinking."]
    assert by_words("수돗물의 수은") == ["수돗물에서는 수은이 나왔다."]
    assert by_words('"ferry" AND (NOT: \'') == ["The ferries were sinking."]


def test_a_vector_finds_other_words_for_the_same_thing(library):
    library("Cheese is dear.", "The physician was dismissed.")
    (vector,) = embed(ENGLISH_EMBEDDER, ["A doctor lost her job."])
    found = Index().by_vector(vector, Limits(), 1, english=True)
    assert texts(found) == ["The physician was dismissed."]


def test_as_of_leaves_out_only_what_is_known_to_be_later(library):
    dates = ["2024-03-10T23:00:00", "2024-03", "2024-03-11", "2025"]
    library("Dam undated.", *({"text": f"Dam {when}.", "date": when} for when in dates))
    found = by_words("dam", as_of=date(2024, 3, 10))
    assert set(found) == {"Dam undated.", "Dam 2024-03-10T23:00:00.", "Dam 2024-03."}


def test_the_index_follows_new_versions_and_retractions(library):
    _, other = library({"id": "dam", "text": "The dam burst."}, "The dam is old.")
    library({"id": "dam", "text": "The dam held."})
    Document.objects.filter(id=other.id).update(retracted_at=timezone.now())
    other.passages.update(indexed=False)
    sync_index()
    assert by_words("dam") == ["The dam held."]


def test_a_lost_index_is_rebuilt_from_the_database(library):
    library("The dam burst.")
    shutil.rmtree(settings.HOME / "index")
    assert by_words("dam") == ["The dam burst."]


@pytest.mark.parametrize("files", ["data/*", "_indices/*/*", "_versions/*", "**/*.*"])
def test_a_damaged_index_is_rebuilt(library, files):
    library("The dam burst.")
    for file in (settings.HOME / "index" / f"{TABLE}.lance").glob(files):
        file.write_bytes(b"damaged")
    assert by_words("dam") == ["The dam burst."]
    library("The dam is old.")
    assert len(by_words("dam")) == 2


def test_a_rebuild_that_was_cut_short_is_finished_before_any_search(library, monkeypatch):
    library("The dam burst.", "The dam is old.")
    shutil.rmtree(settings.HOME / "index")
    monkeypatch.setattr("evidence.index._BATCH", 1)
    with pytest.raises(ZeroDivisionError):
        sync_index(lambda done, total: 1 / 0)
    assert len(by_words("dam")) == 2


def test_one_document_can_be_indexed_ahead_of_the_rest(library):
    earlier, later = library("The dam burst.", "The dam is old.")
    Passage.objects.update(indexed=False)
    sync_index(documents=[later.pk])
    assert Passage.objects.get(indexed=False).document == earlier
    assert last_indexed() < earlier.passages.get().pk


def test_a_sentence_keeps_the_date_of_its_first_version_unless_that_is_corrected(library):
    library({"id": "dam", "text": "The dam burst.", "date": "2020"})
    library({"id": "dam", "text": "The dam burst.", "date": "2022"})
    assert by_words("dam", as_of=date(2021, 1, 1)) == []
    library({"id": "dam", "text": "The dam burst. The dam was rebuilt.", "date": "2024"})
    library({"id": "dam", "text": "The dam burst. The dam is open.", "date": "2025"})
    assert by_words("dam", as_of=date(2023, 1, 1)) == ["The dam burst."]
