import io
import json
import unicodedata
from datetime import date
from pathlib import Path
from urllib.parse import quote, urlencode

import lancedb
import pytest
from django.apps import apps
from django.conf import settings
from django.core.files.base import ContentFile
from django.db import DatabaseError, connection, models, transaction
from PIL import Image

from claims.documents import Content, add_version
from claims.errors import BadValue, Conflict, NotAllowed
from claims.fact_checks import Review
from claims.models import Document, Screenshot, Source
from claims.readers.corpus import Entry
from claims.runtime.catalogue import MULTILINGUAL_EMBEDDER
from claims.runtime.embedding import embed
from evidence.models import Passage
from evidence.passages import Cut
from evidence.records import graph_of
from evidence.retrieval.lookup import Index, Limits
from workspace.accounts.actions import change_user, deactivate_user, issue_token
from workspace.audit import chain
from workspace.audit.chain import digests_of, first_break
from workspace.audit.checkpoints import make_checkpoint, verify_log
from workspace.audit.models import Action, AuditEntry
from workspace.connectors.models import Feed
from workspace.decisions import drafting, opinions, signing
from workspace.decisions.queries import docket_of
from workspace.imports.importing import import_entries, store_entries
from workspace.jobs.models import Job, Kind
from workspace.library.actions import add_document, set_retracted
from workspace.library.fact_checks import store_fact_checks
from workspace.privacy import actions
from workspace.privacy.actions import redact
from workspace.privacy.masking import Mask
from workspace.privacy.people import BY_NAME
from workspace.privacy.places import GROUPS, PLACES
from workspace.queue.actions import assign, save_view, set_tag
from workspace.review.gathering import Reporting, record_reporting, search_evidence
from workspace.review.models import Report
from workspace.sources.actions import Details, add_source, set_blocked, set_prior
from workspace.team.actions import add_comment

NAME, HANGUL = "Zelda Quixby", "탁봄결"
BOTH = f"{NAME} ({unicodedata.normalize('NFD', HANGUL)})"

# Text columns that a redaction leaves alone. A new one belongs here, in PLACES or in BY_NAME.
NOT_TYPED = """
    Document.collection Document.external_id Screenshot.image Screenshot.sha256
    DocumentVersion.date DocumentVersion.language DocumentVersion.sentences DocumentVersion.lines
    DocumentVersion.sha256 Cau.span Cau.sentence Cau.language Cau.analysis_version Passage.language
    Passage.first_dated
    Snapshot.probabilities Snapshot.rationale Snapshot.version SourceTrust.version
    User.password User.username User.email User.oidc_issuer User.oidc_subject User.time_zone
    ApiToken.sha256 Invitation.sha256 Guess.username_hash AuditHead.mac AuditHead.seal
    AuditEntry.object_type AuditEntry.object_id AuditEntry.salts AuditEntry.digests
    AuditEntry.rewrites AuditEntry.mac Rating.name Decision.rating_name Opinion.rating_name
    DocumentVersion.page_key FactCheck.key FactCheck.page_key FactCheck.date FactCheck.claim_date
    FactCheck.language Stream.name Event.kind Event.data
    Connector.key Feed.etag Feed.last_modified Feed.seen Feed.fault Lookup.question Lookup.fault
    Visit.page_key Reading.model_version EventMention.span EventMention.extent EventMention.sentence
    Link.sentences Link.cause_span Link.effect_span Link.connective Link.language Link.model_version
    Link.date Correction.span Series.key Series.pages Series.totals Series.actions Observation.key
    Observation.values Constraint.cause Constraint.effect Graph.learned Graph.inputs Graph.features
    Outlook.steps Outlook.track Outlook.forecast Scenario.plan Scenario.subjects Scenario.result
    Backfill.states Backfill.inputs
"""
# A redaction deletes these rows, with their files.
DROPPED = """
    Upload.collection Upload.choices Upload.previews StoredFile.name StoredFile.key
"""


def traces(*words):
    """The columns, in any table, that hold any of the words."""
    found = set()
    for model in apps.get_models(include_auto_created=True):
        for row in model._default_manager.values():
            for column, value in row.items():
                text = json.dumps(value, ensure_ascii=False, default=str)
                text = unicodedata.normalize("NFC", text).lower()
                if any(w.lower() in text or quote(w).lower() in text for w in words):
                    found.add(f"{model.__name__}.{column}")
    return found


def files_holding(folder, word):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    return [path for path in files if word.encode() in path.read_bytes().lower()]


@pytest.mark.parametrize(
    ("words", "text", "masked"),
    [
        ("Ann Lee", "ANN LEE's, ann\nlee, Ann_Lee.pdf", "███████'s, ███████, ███████.pdf"),
        ("Ann Lee", "ann.lee@a.example, Ann. Lee", "███████@a.example, Ann. Lee"),
        ("Ann", "Joann, Anne and Ann은", "Joann, Anne and ███은"),
        ("Jose", "Jose\u0301, José, Jose", "Jose\u0301, José, ████"),
        ("José", "JOSE\u0301 JOSÉ", "█████ ████"),
        ("An Na", "Anna", "Anna"),
        ("O'Neil", "O’Neil", "██████"),
        ("김민주", "김민주는 " + unicodedata.normalize("NFD", "김민주"), "███는 " + "█" * 8),
        ("김민주", unicodedata.normalize("NFD", "김민준"), unicodedata.normalize("NFD", "김민준")),
        (unicodedata.normalize("NFD", "민주"), f"민주 /{quote('민주')}", "██ /" + "█" * 18),
        ("Ann Lee", "/by%20Ann%20Lee", "/by%20█████████"),
        ("010-12", "01012, 010 12, 010-123, 9010-12", "█████, ██████, 010-123, 9010-12"),
        ("Ann Lee\n\nLee Road\nAnn", "Ann Lee Road.", "████████████."),
        ("a.b (c)", "a.b (c) axb (c)", "███████ axb (c)"),
    ],
)
def test_words_are_found_however_they_were_typed(words, text, masked):
    assert Mask(words)(text) == masked


@pytest.mark.parametrize("words", ["", "a", "Ann\n.", "██", "x" * 201])
def test_words_that_name_nobody_are_refused(words):
    with pytest.raises(BadValue):
        Mask(words)


def test_every_text_column_is_accounted_for():
    kinds = (models.CharField, models.TextField, models.JSONField, models.FileField)
    columns = {
        f"{model.__name__}.{field.name}"
        for model in apps.get_models()
        if model.__module__.startswith(("claims.", "evidence.", "causal.", "workspace."))
        for field in model._meta.concrete_fields
        if isinstance(field, kinds) and not field.choices
    }
    typed = {f"{model.__name__}.{name}" for model, names in PLACES.items() for name in names}
    by_name = {f"{model.__name__}.{name}" for model, name in BY_NAME.items()}
    assert columns == typed | by_name | {*NOT_TYPED.split(), *DROPPED.split()}
    assert {model for _, group in GROUPS.values() for model in group} == set(PLACES)


@pytest.fixture
def worked_desk(
    committing, library, paste, api, client_for, work, analyst, colleague, supervisor, admin
):
    """A claim taken from paste to publication, with the name typed wherever one can type."""
    row = {
        "text": f"{NAME} said that service on the Garnet line began in 2019.",
        "title": BOTH,
        "author": NAME,
        "source": f"{NAME} Daily",
        "url": f"https://a.example/zelda-quixby/{quote(HANGUL)}",
    }
    library(row, *(f"Ferry number {n} sails at dawn." for n in range(12)))
    (withdrawn,) = library(f"{NAME} keeps bees.")
    set_retracted(withdrawn, True, BOTH, actor=admin)
    other = add_source(Details("other.example", owner=BOTH, aliases=[BOTH]), actor=admin)
    set_prior(other, 0.5, BOTH, actor=admin)
    set_blocked(other, True, BOTH, actor=admin)
    store_fact_checks([Review(BOTH, BOTH, f"{row['url']}/check", *[BOTH] * 2)], actor=admin)
    document = paste(f"{NAME} claimed that {NAME} opened the Garnet line in 2019.")
    cau = document.caus.order_by("id").first()
    search_evidence(cau, BOTH, actor=analyst)
    letter = ContentFile(b"scan", f"{NAME}.pdf")
    record_reporting(
        cau, Reporting("letter", BOTH, "2024", f"I am {NAME}.", file=letter), actor=analyst
    )
    work()
    passage = Passage.objects.get(text=row["text"])
    stance = {"passage": passage.pk, "stance": "support", "reason": BOTH}
    assert api.post(f"/api/cau/{cau.pk}/stance", stance).status_code < 300
    work()
    cau.refresh_from_db()
    add_comment(cau, f"@민준님 {BOTH}", actor=analyst)
    add_comment(cau, "@ana, @sam: look.", actor=colleague)
    assign(cau, analyst, actor=supervisor)
    set_tag(cau, NAME, True, actor=analyst)
    save_view(NAME, urlencode({"q": BOTH, "language": "en"}), actor=analyst)
    issue_token(analyst, BOTH, actor=admin)
    decision = drafting.submit(cau, drafting.Proposal(reason=BOTH), actor=analyst)
    opinion = opinions.ask_opinion(decision, colleague, actor=supervisor)
    opinions.give_opinion(opinion, decision.rating, BOTH, actor=colleague)
    signing.sign_off(decision, BOTH, actor=supervisor)
    signing.publish(decision, row["url"], date(2025, 1, 1), BOTH, actor=supervisor)
    drafting.save_draft(
        cau,
        drafting.Proposal(public_note=BOTH, write_up=BOTH, version=docket_of(cau).version),
        actor=analyst,
    )
    work()
    type_elsewhere(cau, paste, api, client_for(admin), work)
    return cau, row


def type_elsewhere(cau, paste, api, root, work):
    """The same name in stories, spread, exports and connectors, none of which is turned on."""
    story = paste(f"The wall collapsed because {NAME} opened the sluice.")
    event = f"/api/documents/{story.pk}/events/{story.links.first().effect_id}"
    statement = {"dimension": 5, "antecedent": BOTH, "consequent": BOTH, "span": "The wall"}
    counts = f"claim,time,views\n{NAME} lied,1,5\n{NAME} lied,2,9".encode()
    site = "zelda-quixby.example"
    replies = [
        api.post(f"{event}/statements", statement),
        api.post("/api/spread/imports", {"file": ContentFile(counts, f"{NAME}.csv")}, "multipart"),
        api.post("/api/interventions/simulate", {"caus": [cau.pk], "name": BOTH}),
        root.put("/api/exports/publisher", {"name": NAME, "url": f"https://{site}"}),
        root.patch("/api/connectors/wikipedia", {"contact": "zelda.quixby@desk.example"}),
        root.post("/api/allowed-hosts", {"name": site}),
        root.post(
            "/api/imports", {"file": ContentFile(NAME, "a.txt"), "then": "wait"}, "multipart"
        ),
    ]
    assert [reply.json() for reply in replies if reply.status_code >= 300] == []
    Feed.objects.create(url=f"https://{site}/feed", title=BOTH, is_on=False)
    cau.lookups.create(connector="wikipedia", cau_revision=cau.revision, queries=[BOTH])
    work()


def test_a_worked_desk_keeps_no_trace(worked_desk, client_for, work, analyst, admin):
    """One test, because the desk takes the language models to make."""
    cau, row = worked_desk
    api, words, checkpoint = client_for(admin), f"{NAME}\n{HANGUL}", make_checkpoint()
    secrets = ("zelda", "quixby", HANGUL)
    assert {trace.split(".")[0] for trace in traces(*secrets)} >= {m.__name__ for m in PLACES}
    assert files_holding(settings.HOME / "index", "quixby")

    found = api.post("/api/privacy/preview", {"words": words}).json()
    assert list(found["records"]) == list(GROUPS)
    reply = api.post("/api/privacy/redact", {"words": words, "reason": f"{NAME} asked."})
    assert reply.status_code == 202, reply.json()
    work()

    entry = AuditEntry.objects.get(action=Action.REDACTED)
    assert entry.after == {"records": sum(found["records"].values())}
    assert entry.reason == "████████████ asked."
    assert traces(*secrets) == set()
    assert files_holding(settings.HOME, "quixby") == []
    assert Report.objects.get().file.read() == b"scan"
    assert not list(settings.MEDIA_ROOT.rglob("Zelda*"))
    assert Index().by_words("Quixby", Limits(), 5) == {}
    claims = lancedb.connect(settings.HOME / "index").open_table("claims_1")
    (stored,) = claims.search().where(f"id = {cau.pk}").to_list()
    cau.refresh_from_db()
    assert embed(MULTILINGUAL_EMBEDDER, [cau.normalized])[0] @ stored["vector"] > 0.99
    assert len(claims.list_versions()) == 1
    assert len(Index().by_words("Garnet", Limits(), 5)) == 1
    assert len(Index().by_words("ferry", Limits(), 50)) == 12
    again = import_entries([Entry("test", "doc-1", Content(**row))], actor=admin)
    assert (again.added, again.unchanged) == (0, 1)

    # The program's own words are not users' text.
    shown = api.get(f"/api/cau/{cau.pk}").json()
    codes = "support\nsupported\nen\nsays\nattribution\ntext\nsubmitted\nNEI\nverdict\nlook"
    redact(codes, "A test.", actor=admin)
    assert api.get(f"/api/cau/{cau.pk}").json()["evidence"] == shown["evidence"]
    assert all(graph_of(snapshot).claim.language == "en" for snapshot in cau.snapshots.all())
    assert analyst.views.get().query.endswith("language=en")
    assert AuditEntry.objects.get(action=Action.STANCE_OVERRIDDEN).after["stance"] == "support"

    change_user(analyst, analyst.role, "ana@desk.example", actor=admin)
    deactivate_user(analyst, actor=admin)
    assert api.post("/api/privacy/anonymise", {"user": analyst.pk, "reason": "ana left."}).json()[
        "job"
    ]
    assert traces('"ana"', "@ana", "ana@", "ana left") == set()
    assert cau.overrides.get().author == f"former-{analyst.pk}"
    assert cau.comments.order_by("id").last().text == f"@former-{analyst.pk}, @sam: ████."
    assert verify_log(checkpoint) is None
    for path in (f"/cau/{cau.pk}", "/audit", "/privacy?files=reports"):
        assert api.get(path).status_code == 200

    report = Report.objects.get()
    assert api.post(f"/api/privacy/reports/{report.pk}/remove", {"reason": "x"}).status_code == 204
    assert not Path(report.file.path).exists()
    assert api.get("/api/privacy/reports").json()["results"] == []


@pytest.fixture
def redacted(admin):
    """Entry 1 as it was before entry 2 redacted it."""
    add_source(Details("one.example", owner="Ann Lee, Bo Park"), actor=admin)
    original = AuditEntry.objects.values().get()
    redact("Ann Lee", "Bo Park asked.", actor=admin)
    return original


def test_a_redacted_field_gets_a_new_salt_and_can_be_redacted_again(redacted, admin):
    salts = AuditEntry.objects.get(number=1).salts
    assert {name for name in salts if salts[name] != redacted["salts"][name]} == {"after"}
    redact("Bo Park", "Asked.", actor=admin)
    assert traces("Ann Lee", "Bo Park") == set()
    assert first_break() is None


def test_a_restored_value_is_an_edit(redacted, drop_audit_triggers):
    drop_audit_triggers()
    AuditEntry.objects.filter(number=1).update(**redacted)
    assert first_break().number == 1


def test_an_unrecorded_redaction_is_an_edit(redacted, drop_audit_triggers):
    drop_audit_triggers()
    entry, redaction = AuditEntry.objects.order_by("number")
    entry.label = "███████████"
    entry.save()
    assert first_break().number == 1
    redaction.rewrites.append([1, "label", digests_of(entry)["label"]])
    redaction.save()
    assert first_break().number == 2


def test_a_redaction_does_not_launder_an_earlier_edit(redacted, admin, drop_audit_triggers):
    drop_audit_triggers()
    AuditEntry.objects.filter(number=1).update(after={"owner": "Bo Park and a lie"})
    redact("Bo Park", "Asked.", actor=admin)
    assert traces("Bo Park") == set()
    assert first_break().number == 1


def test_a_redaction_during_a_check_is_no_alarm(redacted, admin, monkeypatch):
    monkeypatch.setattr(chain, "_BATCH", 1)

    def meanwhile(share):
        if AuditEntry.objects.count() == 2:
            redact("Bo Park", "Asked.", actor=admin)

    assert first_break(meanwhile) is None


@pytest.mark.parametrize("fails", [False, True])
def test_a_redaction_is_whole_or_not_at_all_and_leaves_the_triggers(admin, monkeypatch, fails):
    add_source(Details("Ann Lee"), actor=admin)
    if fails:
        monkeypatch.setattr("workspace.audit.rewriting.new_salt", lambda: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            redact("Ann Lee", "Asked.", actor=admin)
    else:
        redact("Ann Lee", "Asked.", actor=admin)
    assert ("Source.name" in traces("Ann Lee")) == fails
    for statement in ("UPDATE audit_auditentry SET reason = 'x'", "DELETE FROM audit_auditentry"):
        refused = pytest.raises(DatabaseError, match="append-only")
        with refused, transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(statement)


def test_admins_cannot_erase_their_own_traces(admin):
    add_source(Details("ada"), actor=admin)
    redact("ada", "Hiding.", actor=admin)
    assert set(AuditEntry.objects.values_list("actor", flat=True)) == {"ada"}
    with pytest.raises(Conflict, match="still active"):
        actions.anonymise(admin, "Hiding.", actor=admin)


def test_names_that_blot_alike_stay_apart(admin):
    for name in ("Ann Lee", "Bo Park"):
        add_source(Details(name), actor=admin)
    redact("Ann Lee\nBo Park", "Asked.", actor=admin)
    assert set(Source.objects.values_list("name", flat=True)) == {"███████", "███████ 2"}


def test_words_cut_in_two_by_a_passage_or_a_label_go_too(admin):
    text = "x" * 70 + " at Quix St. Zeld Road."
    cuts = [Cut(0, (0, 82), "en"), Cut(1, (83, len(text)), "en")]
    store_entries([(Entry("test", "1", Content(text)), cuts)], actor=admin)
    redact("Quix St. Zeld Road", "Asked.", actor=admin)
    assert traces("quix", "zeld") == set()


def test_the_preview_names_the_ids_that_will_stay(client_for, admin):
    document = Document.objects.create(collection="wiki", external_id="Ann_Lee")
    add_version(document, Content("Ann Lee is a baker."))
    api = client_for(admin)
    found = api.post("/api/privacy/preview", {"words": "ann lee"}).json()
    assert found == {"records": {"documents": 1}, "kept_ids": [document.pk]}
    page = api.post("/privacy", {"words": "ann lee"}, format="multipart")
    assert f"/documents/{document.pk}" in page.text
    assert not AuditEntry.objects.exists()


def test_a_redaction_needs_an_admin_a_reason_a_match_and_no_running_job(
    client_for, supervisor, admin
):
    add_source(Details("Ann Lee"), actor=admin)
    with pytest.raises(NotAllowed):
        redact("Ann Lee", "Asked.", actor=supervisor)
    assert client_for(supervisor).post("/api/privacy/preview", {"words": "Ann"}).status_code == 403
    assert client_for(admin).post("/api/privacy/redact", {"words": "Ann"}).status_code == 400
    with pytest.raises(Conflict, match="Nothing holds"):
        redact("Bo Park", "Asked.", actor=admin)
    Job.objects.create(kind=Kind.READ_DOCUMENT, state=Job.State.RUNNING)
    with pytest.raises(Conflict, match="Reading a document"):
        redact("Ann Lee", "Asked.", actor=admin)


def test_a_person_is_anonymised_once_even_if_their_new_name_is_taken(analyst, colleague, admin):
    colleague.username = f"former-{analyst.pk}"
    colleague.save()
    deactivate_user(analyst, actor=admin)
    actions.anonymise(analyst, "Left.", actor=admin)
    assert analyst.username == f"former-{analyst.pk}-2"
    with pytest.raises(Conflict, match="already"):
        actions.anonymise(analyst, "Left.", actor=admin)


def test_a_screenshot_is_removed_on_the_record(
    client_for, admin, django_capture_on_commit_callbacks
):
    image = io.BytesIO()
    Image.new("RGB", (2, 2)).save(image, "png")
    for _ in range(2):
        add_document(Content("A post."), screenshots=[(image.getvalue(), "png")], actor=admin)
    removed, kept = Screenshot.objects.order_by("id")
    api, path = client_for(admin), f"/api/privacy/screenshots/{removed.pk}/remove"
    assert api.post(path, {}).status_code == 400
    with django_capture_on_commit_callbacks(execute=True):
        assert api.post(path, {"reason": "It shows a child."}).status_code == 204
    assert (Path(removed.image.path).exists(), Path(kept.image.path).exists()) == (False, True)
    assert api.get(f"/screenshots/{removed.pk}").status_code == 404
    assert AuditEntry.objects.get(action=Action.FILE_REMOVED).reason == "It shows a child."
