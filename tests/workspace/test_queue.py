import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from claims.models import Cau
from workspace.decisions.models import Decision

TEXT = (
    "The mayor resigned in May. The bridge cost $4 million.\n\n나래시 수돗물에서 수은이 검출됐다."
)


@pytest.fixture
def three(library, paste):
    """CAU ids, in falling order of check-worthiness."""
    ids = list(paste(TEXT).caus.order_by("id").values_list("id", flat=True))
    for id, worth in zip(ids, (0.9, 0.6, 0.3), strict=True):
        Cau.objects.filter(pk=id).update(checkworthiness=worth)
    return ids


def listed(api, **filters):
    return [cau["id"] for cau in api.get("/api/queue", filters).json()["results"]]


def bulk(api, caus, action, **fields):
    return api.post("/api/queue/bulk", {"caus": caus, "action": action, **fields})


def test_what_came_back_leads_and_what_is_decided_trails(api, boss, three):
    a, b, c = three
    assert listed(api) == [a, b, c]
    bulk(api, [a, c], "approve")
    boss.post(f"/api/decisions/{Decision.objects.get(caus=c).pk}/return", {"note": "Why?"})
    assert listed(api) == [c, b, a]
    assert (listed(api, stage="open"), listed(api, stage="submitted")) == ([c, b], [a])


@pytest.mark.parametrize(("query", "place"), [("BRIDGE cost", 1), ("수돗물은 수은", 2), ("$4", 1)])
def test_search_reads_both_languages(api, three, query, place):
    assert listed(api, q=query) == [three[place]]


def test_tags_assignments_and_saved_views(api, client_for, colleague, three):
    a, b, c = three
    bulk(api, [a, b], "tag", tag=" City  Hall ")
    bulk(api, [a], "untag", tag="city hall")
    bulk(api, [b, c], "assign", assignee=colleague.pk)
    theirs = client_for(colleague)
    assert listed(theirs, assignee="me", tag="city hall") == [b]
    assert (listed(api, assignee="nobody"), listed(api, language="ko")) == ([a], [c])
    assert len(theirs.get("/api/notifications").json()["results"]) == 2

    view = api.post("/api/views", {"name": "Hall", "query": "page=3&tag=city+hall"}).json()
    assert view["query"] == "tag=city+hall"
    assert theirs.delete(f"/api/views/{view['id']}").status_code == 404
    assert api.delete(f"/api/views/{view['id']}").status_code == 204


def test_a_bulk_action_is_all_or_nothing(api, three):
    api.put(f"/api/cau/{three[1]}/draft", {"reason": "Still thinking."})
    refused = bulk(api, three, "approve")
    assert (refused.status_code, "bridge" in refused.json()["detail"]) == (409, True)
    assert listed(api, stage="undecided") == three


def test_a_verdict_that_the_page_did_not_show_is_not_approved_in_bulk(api, three):
    assert bulk(api, three[:1], "approve", snapshots=[]).status_code == 409


def test_next_goes_down_the_queue_and_past_what_is_a_colleagues(api, colleague, three):
    def after(id):
        link = api.get(f"/cau/{id}").context["cau"]
        return api.get("/next", {"left": id, "need": link.need}).url

    a, b, c = three
    assert [after(id) for id in three] == [f"/cau/{id}" for id in (b, c, a)]
    bulk(api, [b], "assign", assignee=colleague.pk)
    assert after(a) == f"/cau/{c}"
    bulk(api, [c], "approve")
    assert after(a) == "/"


def test_query_counts_do_not_grow_with_page_size(api, root, cau, paste, admin):
    def work_on(caus):
        ids = [each.pk for each in caus]
        bulk(api, ids, "tag", tag="rail")
        bulk(api, ids, "assign", assignee=admin.pk)
        bulk(api, ids, "approve")
        for decision in Decision.objects.filter(caus__in=ids):
            root.post(f"/api/decisions/{decision.pk}/sign-off")
            api.post(f"/api/cau/{cau.pk}/comments", {"text": "@ada look"})

    def count(path):
        with CaptureQueriesContext(connection) as queries:
            assert root.get(path).status_code == 200
        return len(queries)

    paths = f"""
        / /decisions /inbox /documents /library /sources /jobs /audit /dashboard /people
        /cau/{cau.pk} /api/cau/{cau.pk}/comments /api/cau /api/queue /api/decisions
        /api/notifications /api/documents /api/sources /api/jobs /api/audit /api/users
    """.split()
    work_on([cau])
    few = {path: count(path) for path in paths}
    document = paste(TEXT, source="other.example")
    work_on(document.caus.all())
    assert {path: count(path) for path in paths} == few
    assert count(f"/documents/{document.pk}") == count(f"/documents/{cau.document_id}")


def test_following_next_gives_each_claim_once(api, paste):
    for text in ("Ferries sail at dawn.", "The bridge is shut.", "The tunnel is flooded."):
        paste(text)
    seen, address = [], "/api/cau?limit=2"
    while address:
        page = api.get(address).json()
        seen, address = [*seen, *(cau["id"] for cau in page["results"])], page["next"]
    assert len(seen) == 3
    assert seen == sorted(set(seen))
