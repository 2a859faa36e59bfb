import pytest

from claims.models import Cau
from evidence.models import Verification
from workspace.audit.models import AuditEntry

SIMULATE = "/api/interventions/simulate"


@pytest.fixture
def run(api):
    def run(**body):
        response = api.post(SIMULATE, body)
        assert response.status_code == 200, response.json()
        return response.json()

    return run


def advised(scenario):
    return {(each["action"], each["cau"]) for each in scenario["recommended_actions"]}


def test_an_empty_request_on_an_empty_desk_advises_doing_nothing(api, run):
    scenario = run()
    assert (scenario["expected_risk_delta"], scenario["ci"]) == (0, [0, 0])
    assert advised(scenario) == {("do_nothing", None)}
    assert api.get(f"/spread/scenarios?id={scenario['id']}").status_code == 200


def test_with_no_observations_a_plan_rests_on_cited_studies(claims, run):
    scenario = run(plan=[{"action": "fact-check"}], budget=5)
    low, high = scenario["ci"]
    assert low < scenario["expected_risk_delta"] < min(high, 0)
    assert (scenario["basis"], scenario["reach_basis"]) == ("published", "assumed")
    assert [step["cau"] for step in scenario["plan"]] == claims
    assert scenario["with_plan"]["middle"][-1] < scenario["without_plan"]["middle"][-1]
    assert all(effect["studies"] and effect["notes"] for effect in scenario["effects"])
    assert 0 < sum(each["cost"] for each in scenario["recommended_actions"]) <= 5
    assert advised(run(budget=0)) == {("do_nothing", None)}


def test_a_later_or_narrower_action_does_less_and_harm_counts(api, claims, observe, run):
    rate = claims[0]
    observe({rate: [900, 800, 850]})

    def delta(**step):
        return run(plan=[{"action": "label", "cau": rate, **step}])["expected_risk_delta"]

    whole = delta()
    assert whole < delta(start=6) < 0
    assert delta(coverage=0.5) == pytest.approx(whole / 2)
    api.post(f"/api/cau/{rate}/harm", {"weight": 3})
    assert delta() == pytest.approx(3 * whole)
    api.post(f"/api/cau/{rate}/responses", {"action": "label"})
    assert delta() == 0


def test_scenarios_are_seeded_saved_compared_and_audited(api, claims, run):
    plan = [{"action": "downrank", "cau": claims[0]}]
    one, same, other = run(plan=plan, name="<b>Quiet"), run(plan=plan), run(plan=plan, seed=1)
    assert one["ci"] == same["ci"] != other["ci"]
    assert api.get(f"/api/interventions/scenarios/{one['id']}").json() == one
    page = api.get("/spread/scenarios", {"id": [one["id"], other["id"]]}).text
    assert (page.count('class="scenario"'), "&lt;b&gt;Quiet" in page) == (2, True)
    assert "like for like" not in page
    assert "like for like" in api.get("/spread/scenarios", {"id": [one["id"], run()["id"]]}).text
    assert AuditEntry.objects.filter(action="spread.scenario_run").count() == 4
    assert "downrank" in api.get(f"/spread/simulate?id={one['id']}").text


def test_nothing_is_advised_against_a_supported_claim(cau, run):
    scenario = run(plan=[{"action": "downrank", "cau": cau.pk}], budget=100)
    assert advised(scenario) == {("do_nothing", None)}
    assert any("never recommended" in line for line in scenario["assumptions"])


def test_nor_against_claims_signed_off_as_true_together_or_their_repeats(
    api, boss, claims, decide, paste, run
):
    rate, mayor, water = claims
    repeat = paste("The mayor resigned in May.").caus.get().pk
    api.post(f"/api/cau/{mayor}/repeat", {"other": repeat, "status": "linked"})
    decision = decide(Cau.objects.get(pk=rate), verdict="SUPPORTED", reason="Seen.", also=[mayor])
    assert boss.post(f"{decision}/sign-off").status_code == 200
    assert {cau for _, cau in advised(run(caus=[rate, repeat, water]))} == {water, None}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"actions": [{"action": "label"}]}, 400),
        ({"plan": [{"action": "label", "covrage": 0.5}]}, 400),
        ({"plan": [{"action": "ban"}]}, 400),
        ({"plan": [{"action": "label", "coverage": 50}]}, 400),
        ({"budget": "NaN"}, 400),
        ({"horizon": 0}, 400),
        ({"caus": list(range(51))}, 400),
        ({"caus": [999999]}, 404),
    ],
)
def test_a_bad_request_is_refused(api, body, status):
    assert api.post(SIMULATE, body).status_code == status


def test_a_blind_reviewer_is_shown_no_risk(boss, cau, client_for, colleague, decide, observe, run):
    observe({cau.pk: [9, 8, 7]})
    saved = run(caus=[cau.pk])["id"]
    boss.post(f"{decide(cau)}/opinions", {"reviewer": colleague.pk})
    reviewer = client_for(colleague)
    assert reviewer.get(f"/api/cau/{cau.pk}/spread").status_code == 403
    assert reviewer.post(SIMULATE, {"caus": [cau.pk]}).status_code == 403
    assert reviewer.get(f"/api/interventions/scenarios/{saved}").status_code == 404
    assert reviewer.get("/spread").context["riskiest"] == []


def test_nor_the_claims_state_by_way_of_a_linked_repeat(
    api, boss, cau, client_for, colleague, decide, observe, paste
):
    repeat = paste(cau.normalized).caus.get().pk
    api.post(f"/api/cau/{cau.pk}/repeat", {"other": repeat, "status": "linked"})
    label = {"action": "label", "started_at": "2025-03-01T00:00Z"}
    api.post(f"/api/cau/{cau.pk}/responses", label)
    observe({cau.pk: [9, 8, 7]})
    boss.post(f"{decide(cau)}/opinions", {"reviewer": colleague.pk})
    sighted, blind = (
        client.get(f"/api/cau/{repeat}/spread").json()["outlook"]["steps"][-1]["values"]
        for client in (api, client_for(colleague))
    )
    assert {"belief", "label"} <= sighted.keys()
    assert blind == {"views": 7}


def test_nor_a_scenario_on_a_linked_repeat(
    api, boss, cau, claims, client_for, colleague, decide, paste, run
):
    repeat = paste(cau.normalized).caus.get().pk
    link = {"other": repeat, "status": "linked"}
    assert api.post(f"/api/cau/{cau.pk}/repeat", link).status_code == 200
    Verification.objects.filter(cau=repeat).delete()  # So that it is held true only by its link.
    saved = run(caus=[repeat])
    assert [subject["held_true"] for subject in saved["subjects"]] == [True]
    boss.post(f"{decide(cau)}/opinions", {"reviewer": colleague.pk})
    reviewer = client_for(colleague)
    for body in ({"caus": [repeat]}, {"plan": [{"action": "label", "cau": repeat}]}):
        assert reviewer.post(SIMULATE, body).status_code == 403
    assert reviewer.get(f"/api/interventions/scenarios/{saved['id']}").status_code == 404
    assert [subject["cau"] for subject in reviewer.post(SIMULATE, {}).json()["subjects"]] == claims
