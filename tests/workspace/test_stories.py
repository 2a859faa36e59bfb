from dataclasses import replace
from importlib.resources import files

import pytest
import yaml
from django.db import connection
from django.test.utils import CaptureQueriesContext

from causal.events import find_links
from causal.narratives.grouping import encode
from causal.narratives.types import Sides
from claims.documents import Content, add_version
from claims.models import Document
from workspace.audit.models import Action, AuditEntry
from workspace.decisions.models import Opinion
from workspace.jobs.models import Job, Kind, Priority
from workspace.review.models import Report
from workspace.stories.models import Link, Narrative
from workspace.stories.starting import follow_claims

WALL = "The wall fell because the river rose."
HACKERS = "Officials denied that the outage was caused by hackers."
BEES = "Bees died in {} because of the 5G mast."


@pytest.fixture
def read(api, work):
    """Stores a text as checked and finds its events, without the cost of verdicts."""

    def read(text, document=None, **fields):
        id = str(Document.objects.count())
        document = document or Document.objects.create(external_id=id, is_checked=True)
        if text:
            add_version(document, Content(text, **fields))
        assert api.post(f"/api/documents/{document.pk}/events").status_code == 202
        work()
        return Document.objects.get(pk=document.pk)

    return read


def links(api, document):
    return api.get(f"/api/documents/{document.pk}/links").json()["results"]


def address(link):
    return f"/api/documents/{link['document']}/links/{link['id']}"


def effect_of(link):
    return f"/api/documents/{link['document']}/events/{link['effect']}"


def statements(api, link, dimension):
    return api.get(effect_of(link)).json()["dimensions"][dimension - 1]["statements"]


def narrative_of(document):
    return document.links.get(is_stated=True).narrative_id


OLD_WALL = {"dimension": 5, "antecedent": "it was old", "consequent": "it fell", "span": "The wall"}


def test_a_link_comes_with_its_sentence_operators_and_graph(api, read):
    document = read(f"{WALL} {HACKERS}")
    wall, outage = links(api, document)
    assert [each["text"] for each in outage["sentences"]] == [HACKERS]
    assert (wall["voice"], outage["voice"]) == ("asserted", "denied")
    assert "denies" in [operator["force"] for operator in outage["operators"]]
    graph = api.get(f"/api/documents/{document.pk}/links/graph").json()
    assert [edge["data"]["link"] for edge in graph["edges"]] == [wall["id"], outage["id"]]
    assert len(graph["nodes"]) == 4
    (cause,) = statements(api, wall, 1)
    assert (cause["antecedent"], cause["quote"]) == ("the river rose", WALL[:-1])
    assert statements(api, wall, 2) == []


def test_rejecting_a_link_is_recorded_and_empties_its_dimension(api, read):
    (link,) = links(api, read(WALL))
    rejection = {"status": "rejected", "reason": "Misread."}
    assert api.post(f"{address(link)}/judgement", rejection).json()["status"] == "rejected"
    assert api.post(f"{address(link)}/judgement", rejection).status_code == 409
    assert api.post(f"{address(link)}/cau").status_code == 409
    assert statements(api, link, 1) == []
    entry = AuditEntry.objects.get(action=Action.LINK_JUDGED)
    assert (entry.actor, entry.after["confirmed"], entry.reason) == ("ana", False, "Misread.")
    api.post(f"{address(link)}/judgement", {"status": "open"})
    assert len(statements(api, link, 1)) == 1


def test_a_link_becomes_a_claim_that_keeps_its_denial_and_is_verified(api, read, library, work):
    library("Hackers caused the outage, investigators found.")
    (link,) = links(api, read(HACKERS))
    id = api.post(f"{address(link)}/cau").json()["id"]
    work()
    cau = api.get(f"/api/cau/{id}").json()
    assert (cau["normalized"], cau["verdict"]) == ("Hackers caused the outage.", "SUPPORTED")
    assert "denies" in [operator["force"] for operator in cau["operators"]]
    assert AuditEntry.objects.filter(action=Action.CAU_ADDED, object_id=id).exists()
    assert api.post(f"{address(link)}/cau").status_code == 409


@pytest.mark.parametrize(
    ("text", "frame"),
    [
        ("Police blamed the fire on arson.", "alleges"),
        ("The old harbour bridge closed for the whole winter, but not because of rust.", "not"),
    ],
)
def test_a_links_claim_keeps_a_frame_that_is_only_over_the_link(api, read, work, text, frame):
    (link,) = links(api, read(text))
    id = api.post(f"{address(link)}/cau").json()["id"]
    work()
    operators = api.get(f"/api/cau/{id}").json()["operators"]
    assert [(each["force"], each["worded"]) for each in operators] == [(frame, False)]
    assert api.get(f"/cau/{id}").status_code == 200


@pytest.mark.parametrize(
    ("text", "verdict", "is_debunk"),
    [
        ("Officials denied that the wall fell because the pump did not start.", "SUPPORTED", False),
        ("Officials denied that the wall fell because the pump did not start.", "REFUTED", True),
        ("Nobody died because of the vaccine.", "SUPPORTED", True),
    ],
)
def test_only_a_decision_against_the_link_is_a_debunk(
    api, boss, read, work, decide, text, verdict, is_debunk
):
    document = read(text)
    (link,) = links(api, document)
    id = api.post(f"{address(link)}/cau").json()["id"]
    work()
    decision = decide(document.caus.get(pk=id), verdict=verdict, reason="We asked.")
    assert boss.post(f"{decision}/sign-off").status_code == 200
    assert bool(api.get(f"/api/narratives/{narrative_of(document)}").json()["debunks"]) == is_debunk


def test_a_judgement_that_was_undone_does_not_keep_a_dropped_link(api, read):
    document = read(WALL)
    (link,) = links(api, document)
    for status in ("confirmed", "open"):
        assert api.post(f"{address(link)}/judgement", {"status": status}).json()["status"] == status
    assert not read("It rained all week.", document).links.exists()


def test_a_gist_that_is_redacted_while_it_is_encoded_loses_its_vector(read, monkeypatch):
    blotted = {"antecedent": "the █████ rose", "consequent": "the wall fell"}

    def redacting(gists):
        Link.objects.update(gist=blotted, vector=None)
        return encode(gists)

    monkeypatch.setattr("workspace.stories.jobs.encode", redacting)
    link = read(WALL).links.get(is_stated=True)
    assert bytes(link.vector) == encode([Sides(**blotted)])[0].tobytes()


def test_an_analyst_adds_corrects_and_withdraws_a_statement(api, read):
    (link,) = links(api, read(WALL))
    at = f"{effect_of(link)}/statements"
    for fault in ({"span": ""}, {"span": "Not there"}, {"general_antecedent": "Something_A"}):
        assert api.post(at, OLD_WALL | fault).status_code == 400
    api.post(at, OLD_WALL)
    (mine,) = statements(api, link, 5)
    assert (mine["by"], mine["span"]) == ("ana", [[0, 8]])
    again = OLD_WALL | {"antecedent": "it was weak", "previous": mine["id"]}
    assert api.post(at, again).status_code == 200
    assert api.post(at, again).status_code == 409
    assert [each["antecedent"] for each in statements(api, link, 5)] == ["it was weak"]

    emptied = api.post(at, {"dimension": 1, "replaces": True}).json()["dimensions"][0]
    assert [each["antecedent"] for each in emptied["replaced"]] == ["the river rose"]
    api.post(f"{at}/remove", {"statement": emptied["statements"][0]["id"]})
    assert [each["antecedent"] for each in statements(api, link, 1)] == ["the river rose"]
    assert AuditEntry.objects.filter(action=Action.STATEMENT_CHANGED).count() == 4


def test_peoples_work_survives_another_reading_and_new_versions(api, read):
    document = read(f"{WALL} {HACKERS}")
    wall, _ = links(api, document)
    api.post(f"{address(wall)}/judgement", {"status": "confirmed"})
    api.post(f"{effect_of(wall)}/statements", OLD_WALL)
    for text in ("", f"It rained all week. {WALL}"):
        kept = links(api, read(text, document))[0]
        assert (kept["id"], kept["status"]) == (wall["id"], "confirmed")
        assert [each["text"] for each in kept["sentences"]] == [WALL]
        assert [each["quote"] for each in statements(api, kept, 5)] == ["The wall"]

    assert links(api, read("It rained all week.", document)) == []
    assert api.post(f"{address(wall)}/cau").status_code == 409
    page = api.get(f"/documents/{document.pk}/events", {"event": wall["effect"]}).text
    assert f"?link={wall['id']}" in page and "it was old" in page
    (back,) = links(api, read(WALL, document))
    assert (back["id"], back["status"]) == (wall["id"], "confirmed")


def test_a_judged_link_stays_when_a_later_model_misses_it(api, read, monkeypatch):
    document = read(f"{WALL} {HACKERS}")
    wall, _ = links(api, document)
    api.post(f"{address(wall)}/judgement", {"status": "confirmed"})
    monkeypatch.setattr("workspace.stories.reading._distinct_links", lambda graph: [])
    (kept,) = links(api, read("", document))
    assert (kept["id"], kept["status"], kept["is_found"]) == (wall["id"], "confirmed", False)


def test_a_sentence_that_is_said_twice_keeps_its_two_judgements_apart(api, read):
    document = read(f"{WALL}\n\n{WALL}")
    api.post(f"{address(links(api, document)[1])}/judgement", {"status": "rejected"})
    document = read(f"It rained.\n\n{WALL}\n\n{WALL}", document)
    assert [link["status"] for link in links(api, document)] == ["open", "rejected"]


def test_one_story_about_several_places_is_one_narrative(api, read):
    first = read(BEES.format("Tolvern"), source="a.example", date="2025-05-01")
    id = narrative_of(first)
    assert api.get("/api/narratives").json()["results"] == []
    told = [
        read("다온시에서 5G 기지국 때문에 꿀벌이 죽었다.", source="b.example", date="2025-07"),
        read("The council denied that bees died in Leeds because of the 5G mast.", date="2025-06"),
    ]
    miss = read("Bees died in Tolvern because of the frost.")
    read("", first)
    assert {narrative_of(document) for document in (first, *told)} == {id} != {narrative_of(miss)}
    (narrative,) = api.get("/api/narratives").json()["results"]
    assert "Somewhere_A" in narrative["rule"]["consequent"]
    counts = [narrative[name] for name in ("id", "instances", "sources", "first_date", "last_date")]
    assert counts == [id, 3, 2, "2025-05-01", "2025-07"]
    instances = api.get(f"/api/narratives/{id}/instances").json()["results"]
    assert [each["link"]["voice"] for each in instances] == ["asserted", "asserted", "denied"]
    assert "Denies the link" in api.get(f"/narratives/{id}").text


def test_the_example_desk_tells_one_story_three_times(api, read):
    desk = yaml.safe_load((files("workspace.example") / "desk.yaml").read_text(encoding="utf-8"))
    for row in desk["to_check"]:
        read(**row)
    (narrative,) = api.get("/api/narratives").json()["results"]
    instances = api.get(f"/api/narratives/{narrative['id']}/instances").json()["results"]
    assert [each["link"]["language"] for each in instances] == ["en", "en", "ko"]
    in_korean = api.get(f"/api/narratives/{narrative['id']}", headers={"Accept-Language": "ko"})
    assert (narrative["language"], in_korean.json()["language"]) == ("en", "ko")


def test_an_inferred_link_counts_only_once_it_is_confirmed(api, read, work, monkeypatch):
    def inferring(text, **options):
        graph = find_links(text, **options)
        links = (replace(x, connective=(), probability=0.6) for x in graph.links if x.connective)
        return replace(graph, links=tuple(links))

    id = narrative_of(read(BEES.format("Tolvern")))
    monkeypatch.setattr("workspace.stories.jobs.find_links", inferring)
    document = read(BEES.format("Leeds"))
    assert links(api, document) == []
    (link,) = api.get(f"/api/documents/{document.pk}/links?inferred=true").json()["results"]
    assert (link["narrative"], statements(api, link, 1)) == (None, [])
    api.post(f"{address(link)}/judgement", {"status": "confirmed"})
    work()
    assert [each["narrative"] for each in links(api, document)] == [id]
    assert [each["basis"] for each in statements(api, link, 1)] == ["inferred"]


def test_an_instance_that_is_taken_out_stays_out_until_it_is_put_back(api, read, work):
    id, wrong = narrative_of(read(BEES.format("Tolvern"))), read(BEES.format("Leeds"))
    link = {"link": wrong.links.get(is_stated=True).pk}
    assert api.post(f"/api/narratives/{id}/take-out", link).status_code == 204
    assert api.post(f"/api/narratives/{id}/take-out", link).status_code == 409
    work()
    assert narrative_of(read("", wrong)) not in (None, id)
    assert api.post(f"/api/narratives/{id}/put-back", link).status_code == 204
    assert narrative_of(read("", wrong)) == id
    assert AuditEntry.objects.filter(action=Action.NARRATIVE_CHANGED).count() == 2


def test_a_new_instance_points_to_the_debunk_and_has_its_own_verdict(
    api, boss, client_for, colleague, library, paste, read, decide
):
    library("The 5G mast did not kill the bees in Tolvern.")
    old, new = (read("", paste(BEES.format(place))) for place in ("Tolvern", "Leeds"))
    old_claim, new_claim = (each.links.get(is_stated=True).stated_in for each in (old, new))
    verdict = api.get(f"/api/cau/{new_claim.pk}").json()["verdict"]
    decision = decide(old_claim, verdict="REFUTED", reason="Mites did it.")
    pages = (f"/cau/{new_claim.pk}", f"/narratives/{narrative_of(new)}", "/narratives")
    assert not any("debunked" in api.get(page).text for page in pages)

    assert boss.post(f"{decision}/sign-off").status_code == 200
    assert all("debunked" in api.get(page).text for page in pages)
    assert f'href="{decision.removeprefix("/api")}"' in api.get(pages[0]).text
    shown = api.get(f"/api/cau/{new_claim.pk}").json()
    assert (shown["verdict"], shown["decision"]) == (verdict, None)
    (narrative,) = api.get("/api/narratives", {"cau": new_claim.pk}).json()["results"]
    assert narrative["debunks"] == [int(decision.split("/")[-1])]

    Opinion.objects.create(
        decision_id=narrative["debunks"][0], reviewer=colleague, asked_by=colleague
    )
    blind = client_for(colleague)
    for page in (*pages, f"/api/narratives/{narrative['id']}/instances"):
        text = blind.get(page).text
        assert "debunked" not in text and f'/cau/{old_claim.pk}"' not in text
        assert "Mites did it." not in text


def test_a_narratives_page_takes_no_more_queries_for_more_instances(api, read):
    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ("/narratives", "/narratives/{}", "/api/narratives/{}/instances"):
                assert api.get(page.format(Narrative.objects.get().pk)).status_code == 200
        return len(made)

    for place in ("Tolvern", "Leeds"):
        read(BEES.format(place), source=place)
    before = queries()
    read(BEES.format("Bergen"), source="Bergen")
    assert queries() == before


def test_a_documents_words_stay_text(api, read):
    document = read(
        "The wall fell because the gap was <3 cm & the sign said x<y.", title="<i>a</i>"
    )
    link = Link.objects.get(is_stated=True)
    for query in ({"link": link.pk}, {"event": link.cause_id}):
        page = api.get(f"/documents/{document.pk}/events", query).text
        assert "&lt;3" in page and "<3" not in page and "<i>" not in page


def test_an_off_the_record_report_has_no_events(api, cau, analyst):
    Report.objects.create(cau=cau, document=cau.document, off_the_record=True, reporter=analyst)
    assert api.post(f"/api/documents/{cau.document_id}/events").status_code == 409


def test_only_a_short_text_is_read_unasked_and_asking_hurries_it(api):
    for id, text in enumerate([WALL, WALL * 1000]):
        document = Document.objects.create(external_id=id)
        add_version(document, Content(text))
        for _ in range(2):
            follow_claims(document, by="ana")
    job = Job.objects.get(kind=Kind.READ_EVENTS)
    assert (job.document.current.text, job.priority) == (WALL, Priority.IDLE)
    assert api.post(f"/api/documents/{job.document_id}/events").json()["job"] == job.pk
    assert Job.objects.get(pk=job.pk).priority == Priority.AWAITED
