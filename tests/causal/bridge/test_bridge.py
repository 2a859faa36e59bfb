from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from causal.bridge import backfill as filling
from causal.bridge.features import known_at
from causal.bridge.timelines import timelines
from claims.documents import Content
from evidence.models import Recalibration, SourceTrust, Verification
from evidence.records import recompute
from workspace.jobs.runner import finish, take
from workspace.library.actions import add_document

FIRST, LAST = datetime(2024, 1, 1, tzinfo=UTC), datetime(2024, 12, 31, tzinfo=UTC)
DEBUNK = "The Garnet line did not open in 2019."


@pytest.fixture
def checked(library, analyst):
    def checked(*evidence):
        library(*evidence)
        document, job = add_document(Content("The Garnet line opened in 2019."), actor=analyst)
        assert take(job)
        finish(job)
        return document.caus.get()

    return checked


@pytest.fixture
def verified_as_of(monkeypatch):
    """The dates that the real models were asked about."""
    dates, check = [], filling.check_claims

    def noting(claims):
        dates.extend(str(claim.as_of) for claim in claims)
        return check(claims)

    monkeypatch.setattr(filling, "check_claims", noting)
    return dates


def belief(cau, time):
    moment = datetime.fromisoformat(f"{time}Z") if isinstance(time, str) else time
    return known_at(timelines([cau.pk])[cau.pk], moment).by_name["belief"]


def test_history_is_verified_only_where_the_evidence_differs(checked, verified_as_of):
    cau = checked(
        {"text": "Passenger service on the Garnet line began in 2019.", "date": "2024-03-10"},
        {"text": DEBUNK, "date": "2024-06-01"},
    )
    standing = (Verification.objects.values().get(), cau.snapshots.count(), cau.edges.count())
    filling.backfill(cau, FIRST, LAST)
    assert verified_as_of == ["2024-12-30", "2024-05-31", "2024-03-09"]
    assert belief(cau, "2024-03-10T23:00") == 0.5
    assert belief(cau, "2024-03-11T00:00") == belief(cau, "2024-06-01T23:00") > 0.8
    assert belief(cau, "2024-06-02T00:00") == pytest.approx(cau.snapshots.get().belief)
    assert (
        Verification.objects.values().get(),
        cau.snapshots.count(),
        cau.edges.count(),
    ) == standing

    filling.backfill(cau, FIRST, LAST)
    assert len(verified_as_of) == 3


@pytest.mark.parametrize(
    ("date", "unknown", "known"),
    [("2024-03", "2024-03-31T12:00", "2024-04-01T00:00"), ("", "2024-12-31T00:00", None)],
)
def test_a_vague_date_is_taken_at_its_latest(checked, date, unknown, known):
    cau = checked({"text": DEBUNK, "date": date})
    filling.backfill(cau, FIRST, LAST)
    assert belief(cau, unknown) == 0.5
    assert belief(cau, known or timezone.now()) < 0.2


def test_what_the_desk_did_or_learned_later_does_not_reach_back(checked):
    cau = checked({"text": DEBUNK, "date": "2024-03-10"})
    first, passage = cau.snapshots.get(), cau.edges.get().passages.get()
    cau.overrides.create(passage=passage, stance="support", author="ana", cau_revision=1)
    SourceTrust.objects.create(source=passage.document.source, trust=0.3, low=0, high=1, claims=9)
    Recalibration.objects.create(sharpness=2, decisions=50)
    Verification.objects.update(truth=True)
    second = recompute(cau)
    filling.backfill(cau, FIRST, LAST)
    assert belief(cau, LAST) == pytest.approx(first.belief)
    assert belief(cau, second.recorded_at - timedelta(microseconds=1)) == first.belief < 0.2
    assert belief(cau, second.recorded_at) == second.belief > 0.5
