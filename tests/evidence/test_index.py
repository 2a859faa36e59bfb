import shutil
from datetime import date

from django.conf import settings
from django.utils import timezone

from claims.models import Document
from claims.runtime.catalogue import ENGLISH_EMBEDDER
from claims.runtime.embedding import embed
from evidence.index import Index, Limits, sync_index
from evidence.models import Passage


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
