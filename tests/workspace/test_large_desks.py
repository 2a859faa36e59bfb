"""What makes a large desk fast must not change what it shows."""

import re

import pytest
from django.core.management import call_command
from django.db import connection

from claims import trigrams
from claims.documents import Content, add_version
from claims.models import Cau, Document, DocumentVersion
from claims.triggers import remove
from workspace.decisions.models import Decision, Status
from workspace.library.queries import documents_holding
from workspace.pages import lists
from workspace.queue import slots
from workspace.queue.filters import with_need
from workspace.queue.models import Stale
from workspace.spread.models import Harm

TEXTS = [
    'The "Garnet" line cost $4 million, or 100% more.',
    "서울시청은 수돗물에서 수은이 나왔다고 밝혔다.",
    "검출된 것은 수은",
    "Ferries sail at dawn. OR NOT (ever)*",
]


def store(text, title=""):
    document = Document.objects.create(collection="test", external_id=text, is_evidence=True)
    return add_version(document, Content(text, title=title))


def found(api, words):
    return [document.latest.text for document in api.get("/library", {"q": words}).context["page"]]


def places(caus):
    return list(caus.order_by("id").values_list("id", "stage", "need"))


@pytest.mark.parametrize(
    "words",
    ["GARNET", 'net" li', "$4", "0%", "시청", "수은", "물", "없는", "OR NOT (", "at", "tenrag"],
)
def test_the_library_finds_just_what_a_scan_finds(api, words):
    for text in TEXTS:
        store(text)
    assert found(api, words) == [text for text in TEXTS[::-1] if words.lower() in text.lower()]


def test_the_index_follows_an_edit_and_rules_out_the_rest(api):
    version, _ = store("Zelda keeps bees.", title="Apiary"), store("Ferries sail at dawn.")
    DocumentVersion.objects.filter(pk=version.pk).update(text="Nobody keeps wasps.")
    assert [len(found(api, words)) for words in ("zelda", "wasps", "apiary")] == [0, 1, 1]
    if connection.vendor == "sqlite":
        assert not DocumentVersion.objects.filter(trigrams.VERSIONS.may_hold("pk", ["zelda"]))


def test_a_search_of_the_library_can_use_an_index(db):
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # It would not bother, for so few rows.
            cursor.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_indexscan = off")
    assert trigrams.VERSIONS.name in documents_holding("zelda").explain()


def test_text_that_was_written_with_no_triggers_is_found_after_migrating(api):
    remove(trigrams.VERSIONS.triggers)
    store("Zelda keeps bees.")
    trigrams.prepare_trigrams()
    assert found(api, "zelda") == ["Zelda keeps bees."]


def test_a_long_list_is_counted_only_a_little_ahead(api, monkeypatch):
    monkeypatch.setattr(lists, "PAGE_SIZE", 2)
    monkeypatch.setattr(lists, "COUNTED_AHEAD", 2)
    for number in range(7):
        store(f"Ferry {number} sails.")
    pages = [api.get("/library", {"page": page}).text for page in ("x", 2, 3, 99, "9" * 30)]
    shown = [re.search(r"\d–\d of \d\+?", page)[0] for page in pages]
    assert shown == ["1–2 of 4+", "3–4 of 6+", "5–6 of 7", "7–7 of 7", "7–7 of 7"]


def test_every_table_that_a_place_depends_on_is_watched(db):
    query = str(slots.with_places(Cau.objects.all()).query)
    assert set(re.findall(r'(?:FROM|JOIN) "(\w+)"', query)) == {
        model._meta.db_table for model in slots.WATCHED
    }


def test_stored_places_follow_every_kind_of_write(cau, decide, paste):
    other = paste("Ferries sail at dawn.").caus.get()
    writes = [
        lambda: Harm.objects.create(cau=cau, weight=3),
        lambda: Harm.objects.update(weight=5),
        lambda: Harm.objects.all().delete(),
        lambda: cau.snapshots.update(belief=0.123),
        lambda: Cau.objects.filter(pk=other.pk).update(said_in=cau),
        lambda: Cau.objects.filter(pk=other.pk).update(said_in=None),
        lambda: decide(cau),
        lambda: Decision.objects.update(status=Status.RETURNED),
        lambda: Cau.objects.update(revision=2),
    ]
    for write in writes:
        before = places(with_need(Cau.objects.all()))
        write()
        after = places(with_need(Cau.objects.all()))
        assert before != after == places(slots.with_places(Cau.objects.all()))


def test_an_action_leaves_the_next_reader_nothing_to_write(committing, cau, decide):
    decide(cau)
    assert not Stale.objects.exists()
    assert cau.slot.stage == Status.SUBMITTED


def test_what_a_migration_wrote_is_in_the_queue_afterwards(committing, cau):
    slots.stop_watching(plan=["a migration"])
    Cau.objects.update(checkworthiness=0.123)
    assert places(with_need(Cau.objects.all())) != places(slots.with_places(Cau.objects.all()))
    call_command("migrate", verbosity=0)
    assert places(with_need(Cau.objects.all())) == places(slots.with_places(Cau.objects.all()))
