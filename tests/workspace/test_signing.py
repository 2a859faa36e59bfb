import pytest
from django.utils import timezone

from workspace.audit.models import AuditEntry
from workspace.decisions.teaching import known_truths

ARTICLE = {"url": "https://desk.example/garnet", "date": "2025-05-01", "write_up": "It did."}
CORRECTION = {"verdict": "REFUTED", "reason": "A trial run.", "public_note": "We were wrong."}


def test_nobody_signs_off_their_own_work(api, boss, root, cau, decide):
    assert boss.post(f"{decide(cau, by=boss, reason='Sound.')}/sign-off").status_code == 403
    passed_on = decide(cau, reason="Sound. I agree.")
    assert boss.post(f"{passed_on}/sign-off").status_code == 403
    assert root.post(f"{passed_on}/sign-off").json()["self_signed"] is False


def test_one_person_mode_shows_on_the_record(root, cau, decide):
    address = decide(cau, by=root)
    root.put("/api/desk", {"one_person": True})
    assert root.post(f"{address}/sign-off").json()["self_signed"] is True
    assert AuditEntry.objects.get(action="decision.signed_off").after["one_person_mode"] is True


def test_a_returned_decision_goes_back_to_its_author(api, boss, cau, decide):
    address = decide(cau)
    assert boss.post(f"{address}/return").status_code == 400
    assert boss.post(f"{address}/return", {"note": "Ring them."}).json()["status"] == "returned"
    assert boss.post(f"{address}/sign-off").status_code == 409
    (told,) = api.get("/api/notifications").json()["results"]
    assert (told["by"], told["step"]["note"]) == ("sam", "Ring them.")
    assert boss.post(f"{decide(cau, reason='They confirm.')}/sign-off").status_code == 200


def test_only_a_signed_off_decision_is_published_and_only_once(boss, cau, decide):
    address = decide(cau)
    assert boss.post(f"{address}/publish", ARTICLE).status_code == 409
    boss.post(f"{address}/sign-off")
    assert boss.post(f"{address}/publish", ARTICLE).json()["publication"]["date"] == "2025-05-01"
    assert boss.post(f"{address}/publish", ARTICLE).status_code == 409


def test_the_published_version_stands_until_its_correction_is_signed(
    api, boss, cau, signed, decide
):
    boss.post(f"{signed}/publish", ARTICLE)
    shown = api.get(f"/api/cau/{cau.pk}").json()
    unnoted = CORRECTION | {"public_note": "", "version": shown["decision_version"]}
    assert api.post(f"/api/cau/{cau.pk}/decision", unnoted).status_code == 400
    correction = decide(cau, **CORRECTION)
    assert api.get(f"/api/cau/{cau.pk}").json()["published"] == shown["published"]
    assert known_truths() == {cau.pk: True}

    boss.post(f"{correction}/sign-off")
    published = api.get(f"/api/cau/{cau.pk}").json()["published"]
    assert (published["kind"], published["public_note"]) == ("correction", "We were wrong.")
    assert published["publication"]["replaces"] == shown["published"]["publication"]["id"]
    assert api.get(signed).json()["publication"]["write_up"] == "It did."
    assert known_truths() == {cau.pk: False}


def test_a_returned_correction_can_be_dropped(api, boss, cau, signed, decide):
    boss.post(f"{signed}/publish", ARTICLE)
    boss.post(f"{decide(cau, **CORRECTION)}/return", {"note": "It was right."})
    shown = api.post(f"/api/cau/{cau.pk}/draft/discard").json()
    assert shown["decision"] == shown["published"]


def test_a_withdrawal_takes_back_what_was_taught(api, boss, cau, signed, decide, work):
    def trust():
        work()
        return api.get("/api/sources").json()["results"][0]["trust"]["trust"]

    taught = trust()
    boss.post(f"{signed}/publish", ARTICLE)
    boss.post(f"{decide(cau, withdraw=True, public_note='Withdrawn.')}/sign-off")
    assert known_truths() == {}
    assert trust() < taught


@pytest.mark.parametrize("kind", ["neither", "several"])
def test_only_true_or_false_on_one_claim_teaches(boss, cau, paste, decide, kind):
    other = paste("The mayor resigned in May.").caus.get()
    fields = {"verdict": "DISPUTED"} if kind == "neither" else {"also": [other.pk]}
    assert boss.post(f"{decide(cau, reason='So.', **fields)}/sign-off").status_code == 200
    assert known_truths() == {}


def test_a_claim_is_shown_as_it_stood(api, boss, cau, decide, work):
    def stood(time):
        past = api.get(f"/api/cau/{cau.pk}/past", {"time": time}).json()
        assert api.get(f"/cau/{cau.pk}/past", {"time": time}).status_code == 200
        verdict = past["state"] and past["state"]["verdict"]
        return past["normalized"], verdict, [step["status"] for step in past["decisions"]]

    wording, times = cau.normalized, [timezone.now()]
    address = decide(cau)
    times.append(timezone.now())
    boss.post(f"{address}/sign-off")
    times.append(timezone.now())
    api.post(f"/api/cau/{cau.pk}/wording", {"normalized": "The Garnet line opened in 2011."})
    times.append(timezone.now())
    work()
    assert stood("2001-01-01T00:00:00") == (None, None, [])
    assert [stood(time.isoformat()) for time in times] == [
        (wording, "SUPPORTED", []),
        (wording, "SUPPORTED", ["submitted"]),
        (wording, "SUPPORTED", ["signed_off"]),
        ("The Garnet line opened in 2011.", None, ["reopened"]),
    ]


def test_a_public_note_that_is_passed_on_is_still_its_writers(boss, cau, signed, decide):
    boss.post(f"{signed}/publish", ARTICLE)
    decide(cau, by=boss, public_note="We had the opening year wrong.")
    passed_on = decide(cau, withdraw=True, public_note="We had the opening year wrong!")
    assert boss.post(f"{passed_on}/sign-off").status_code == 403


def test_what_is_published_stays_correctable_and_cannot_be_dismissed(
    api, boss, cau, signed, decide
):
    boss.post(f"{signed}/publish", ARTICLE)
    assert api.post(f"/api/cau/{cau.pk}/dismiss").status_code == 409
    cau.document.caus.update(status="superseded")
    assert boss.post(f"{decide(cau, **CORRECTION)}/sign-off").status_code == 200


def test_a_publication_is_not_replaced_by_way_of_another_claim(api, boss, cau, signed, paste):
    other = paste("The mayor resigned in May.").caus.get()
    version = api.get(f"/api/cau/{cau.pk}").json()["decision_version"]
    api.put(f"/api/cau/{cau.pk}/draft", {"version": version, "also": [other.pk]})
    boss.post(f"{signed}/publish", ARTICLE)
    assert api.post(f"/api/cau/{other.pk}/decision", CORRECTION).status_code == 409
