from datetime import UTC, datetime

import pytest
from django.utils import timezone

from workspace.accounts.models import User
from workspace.audit.models import AuditEntry


@pytest.mark.parametrize(
    ("chosen", "cookie", "shown"),
    [
        ("America/New_York", "Asia/Seoul", "2026-07-01T08:00:00-04:00"),
        ("", "Asia/Seoul", "2026-07-01T21:00:00+09:00"),
        ("", "Asia/Calcutta", "2026-07-01T17:30:00+05:30"),  # Chromium's name for Kolkata.
        ("Gone/Place", "Asia/Seoul", "2026-07-01T21:00:00+09:00"),
        ("", "", "2026-07-01T12:00:00Z"),
        ("", "Asia", "2026-07-01T12:00:00Z"),
        ("", "../Asia/Seoul", "2026-07-01T12:00:00Z"),
    ],
)
def test_times_are_in_the_chosen_zone_or_the_browsers_or_utc(api, chosen, cookie, shown):
    User.objects.update(time_zone=chosen, created_at=datetime(2026, 7, 1, 12, tzinfo=UTC))
    api.cookies["time_zone"] = cookie
    assert api.get("/api/account").json()["created_at"] == shown
    assert timezone.get_current_timezone_name() == "UTC"


def test_a_zone_is_chosen_and_given_up_on_the_record(api):
    api.put("/api/account", {"time_zone": "Asia/Seoul"})
    assert "Times are shown in Asia/Seoul." in api.get("/account").text
    api.put("/api/account", {})
    assert "Times are shown in UTC." in api.get("/account").text
    changes = AuditEntry.objects.order_by("number")
    assert [entry.after["time_zone"] for entry in changes] == ["Asia/Seoul", ""]


def test_an_unknown_zone_is_refused(api):
    response = api.put("/api/account", {"time_zone": "Seoul"})
    assert "such as Asia/Seoul" in response.json()["fields"]["time_zone"]
