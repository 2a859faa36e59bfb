from datetime import timedelta

import pytest
from django.utils import timezone

from workspace.accounts.models import User


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("@Sam, and @민준님 too.", {"sam", "민준"}),
        ("@sam.lee knows", {"sam.lee"}),
        ("Write to desk@sam.example, or @samuel. Says @ana.", set()),
    ],
)
def test_a_mention_tells_that_colleague(api, cau, colleague, supervisor, text, told):
    User.objects.create(username="sam.lee", role="analyst")
    assert api.post(f"/api/cau/{cau.pk}/comments", {"text": text}).status_code == 201
    assert {user.username for user in User.objects.exclude(notifications=None)} == told


def test_a_notification_that_came_later_stays_unread(api, boss, cau):
    for text in ("@sam one", "@sam two"):
        api.post(f"/api/cau/{cau.pk}/comments", {"text": text})
    first, _ = boss.get("/api/notifications").json()["results"]
    boss.post("/api/notifications/read", {"up_to": first["id"]})
    assert [each["is_read"] for each in boss.get("/api/notifications").json()["results"]] == [
        True,
        False,
    ]
    assert api.get("/api/notifications").json()["results"] == []


def test_colleagues_see_each_other_until_one_leaves_or_falls_silent(api, boss, root, cau):
    address = f"/api/cau/{cau.pk}/presence"
    api.put(address)
    root.put(address)
    assert boss.put(address).json()["people"] == ["ana", "ada", "sam"]
    cau.presence.filter(user__username="ada").update(seen_at=timezone.now() - timedelta(minutes=5))
    assert api.delete(address).json()["people"] == ["sam"]


def test_a_silent_colleagues_going_is_news_to_whoever_notices_it(
    api, boss, cau, django_capture_on_commit_callbacks
):
    address = f"/api/cau/{cau.pk}/presence"
    api.put(address)
    boss.put(address)
    cau.presence.filter(user__username="sam").update(seen_at=timezone.now() - timedelta(minutes=5))
    with django_capture_on_commit_callbacks(execute=True):
        api.put(address)
    last = api.get(f"/api/events/cau/{cau.pk}").json()[-1]
    assert (last["kind"], last["data"]) == ("presence", {})


def test_a_persons_stream_is_their_own(api, analyst, colleague):
    assert api.get(f"/api/events/user/{analyst.pk}").status_code == 200
    assert api.get(f"/api/events/user/{colleague.pk}").status_code == 404
