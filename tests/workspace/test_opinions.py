import pytest

from workspace.dashboard.figures import agreement
from workspace.decisions.queries import rating_for

SECRET = "My aunt drove the first train."


@pytest.fixture
def asked(api, boss, cau, decide, colleague):
    api.post(f"/api/cau/{cau.pk}/comments", {"text": f"@민준 {SECRET}"})
    address = decide(cau, verdict="DISPUTED", reason=SECRET)
    shown = boss.post(f"{address}/opinions", {"reviewer": colleague.pk}).json()
    return address, f"/api/opinions/{shown['opinions'][0]['id']}"


def test_a_reviewer_sees_nothing_of_the_first_decision_until_they_answer(
    client_for, colleague, cau, asked
):
    decision, opinion = asked
    colleague.role = "supervisor"
    colleague.save()
    reviewer = client_for(colleague)
    paths = f"""
        / /inbox /decisions /audit /cau/{cau.pk} /cau/{cau.pk}/past /documents/{cau.document_id}
        /api/cau /api/queue /api/decisions /api/notifications /api/opinions /api/audit
        /api/cau/{cau.pk} /api/cau/{cau.pk}/comments /api/cau/{cau.pk}/past /api/events/cau/{cau.pk}
        {decision} {decision.removeprefix("/api")} {opinion}
    """.split()
    for path in paths:
        page = reviewer.get(path, follow=True).text
        assert SECRET not in page, path
        if not page.count('name="rating"'):  # The reviewer's own form lists the whole scale.
            assert 'data-tone="DISPUTED"' not in page and '"verdict":"DISPUTED"' not in page, path
    assert "belief" not in reviewer.get(f"/api/events/document/{cau.document_id}").text
    assert "Passenger service" in reviewer.get(opinion).text
    reviewer.post(f"{opinion}/give", {"rating": rating_for("SUPPORTED").pk})
    assert SECRET in reviewer.get(decision).text


def test_agreement_is_measured(api, boss, client_for, colleague, asked):
    given = {"rating": rating_for("DISPUTED").pk}
    assert api.post(f"{asked[1]}/give", given).status_code == 403
    assert client_for(colleague).post(f"{asked[1]}/give", given).status_code == 200
    assert client_for(colleague).post(f"{asked[1]}/give", given).status_code == 409
    assert boss.get("/api/dashboard").json()["agreement"]["same_verdict"]["share"] == 1


def test_nobody_who_has_seen_the_decision_is_asked(boss, analyst, colleague, client_for, asked):
    client_for(colleague).post(f"{asked[1]}/cancel")
    assert client_for(colleague).get(asked[0]).status_code == 200
    for person in (analyst, colleague):
        assert boss.post(f"{asked[0]}/opinions", {"reviewer": person.pk}).status_code == 409


def test_an_opinion_is_no_longer_owed_once_its_decision_is_superseded(
    cau, colleague, client_for, asked, decide
):
    decide(cau)
    assert client_for(colleague).get(f"/api/cau/{cau.pk}").status_code == 200


def test_kappa_discounts_chance():
    pairs = [("a", "a")] * 20 + [("a", "b")] * 5 + [("b", "a")] * 10 + [("b", "b")] * 15
    assert agreement(pairs, []).kappa == pytest.approx(0.4)
    assert agreement([("a", "a")], []).kappa is None
