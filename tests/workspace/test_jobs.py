from datetime import timedelta

import pytest
from django.utils import timezone

from claims.runtime import fetch
from claims.runtime.catalogue import HubModel
from evidence import checking
from evidence.models import Verification
from workspace.jobs import runner
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import huey, start_job
from workspace.jobs.run import Run, Stopped
from workspace.jobs.runner import MAX_CRASHES, run_job, sweep

THREE_CLAIMS = "Taxes rose in 2020. Rents fell in 2021. Wages rose in 2022."


@pytest.fixture
def job(db):
    huey.flush()
    return start_job(Kind.LEARN_TRUST, by="ana")


def abandon(job):
    """As a worker that died would leave it."""
    past = timezone.now() - timedelta(seconds=1)
    Job.objects.filter(pk=job.pk).update(state="running", lease_until=past)


def test_a_message_that_arrives_twice_runs_the_job_once(job):
    run_job(job.pk)
    run_job(job.pk)
    job.refresh_from_db()
    assert (job.state, job.attempt) == ("done", 1)


def test_an_abandoned_job_is_requeued_up_to_a_cap(job):
    states = []
    for _ in range(MAX_CRASHES):
        abandon(job)
        sweep()
        states.append(Job.objects.get().state)
    assert states == ["queued"] * (MAX_CRASHES - 1) + ["failed"]


def test_a_job_that_holds_its_lease_is_left_alone(job):
    Job.objects.update(state="running", lease_until=timezone.now() + timedelta(seconds=9))
    sweep()
    assert Job.objects.get().state == "running"


def test_a_lost_message_is_sent_again_but_once(job, django_capture_on_commit_callbacks):
    for _ in range(2):
        with django_capture_on_commit_callbacks(execute=True):
            sweep()
    assert [task.args for task in huey.pending()] == [(job.pk,)]


def test_a_worker_that_lost_its_job_can_report_no_more(job):
    Job.objects.update(state="running", attempt=2)
    job.attempt = 1
    with pytest.raises(Stopped):
        Run(job).report(0.5)


def test_a_cancelled_job_keeps_what_it_finished_and_resumes(api, library, work, monkeypatch):
    job = api.post("/api/documents", {"text": THREE_CLAIMS}).json()["job"]
    check, checked = checking.check_claims, []

    def check_and_cancel_the_first_time(claims):
        if not checked:
            api.post(f"/api/jobs/{job}/cancel")
        checked.extend(claims)
        return check(claims)

    monkeypatch.setattr(checking, "check_claims", check_and_cancel_the_first_time)
    work(expect="cancelled")
    assert Verification.objects.count() == 1
    api.post(f"/api/jobs/{job}/retry")
    work()
    assert Verification.objects.count() == len(checked) == 3


def test_a_fault_fails_the_job_without_showing_its_traceback(job, monkeypatch, caplog):
    monkeypatch.setitem(runner._WORK, Kind.LEARN_TRUST, lambda run: 1 / 0)
    run_job(job.pk)
    job.refresh_from_db()
    assert job.state == "failed"
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in job.error


def test_a_model_that_cannot_be_fetched_is_named_with_the_next_step(job, monkeypatch, tmp_path):
    monkeypatch.setenv("CLAIM_WORKSPACE_MODELS", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setitem(
        runner._WORK, Kind.LEARN_TRUST, lambda run: fetch.model_path(HubModel("a/b"))
    )
    run_job(job.pk)
    job.refresh_from_db()
    assert "a/b could not be fetched" in job.error
    assert "Check the connection" in job.error
