import errno
import os
from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from claims.runtime import fetch
from claims.runtime.catalogue import HubModel
from evidence import checking
from evidence.models import Verification
from workspace.jobs import runner
from workspace.jobs.dispatch import Dispatcher
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import huey, start_job
from workspace.jobs.run import Run, Stopped
from workspace.jobs.runner import MAX_CRASHES, finish, sweep, take

THREE_CLAIMS = "Taxes rose in 2020. Rents fell in 2021. Wages rose in 2022."


@pytest.fixture
def job(db):
    huey.flush()
    return start_job(Kind.LEARN_TRUST, by="ana")


@pytest.fixture
def run_with(job, monkeypatch):
    def run_with(work):
        monkeypatch.setattr(runner, "import_string", lambda name: work)
        take(job)
        finish(job)
        return Job.objects.get(pk=job.pk)

    return run_with


def abandon(job):
    """As a worker that died would leave it."""
    past = timezone.now() - timedelta(seconds=1)
    Job.objects.filter(pk=job.pk).update(state="running", lease_until=past)


def taken(dispatcher):
    return list(iter(dispatcher.take_next, None))


def test_only_one_of_two_workers_wins_a_job(job):
    assert [take(each) for each in (Job.objects.get(), Job.objects.get())] == [True, False]


def test_a_thread_is_kept_for_a_pasted_article_however_much_else_waits(db):
    kinds = [Kind.LEARN_TRUST, Kind.IMPORT_FILE, Kind.IMPORT_FILE, Kind.FIND_REPEATS]
    _, first_import, _, repeats = (start_job(kind, by="ana") for kind in kinds)
    dispatcher = Dispatcher()
    assert taken(dispatcher) == [first_import, repeats]
    article = start_job(Kind.READ_DOCUMENT, by="ana")
    assert taken(dispatcher) == [article]


def test_a_run_of_overrides_leaves_a_thread_for_a_pasted_article(db):
    first, *_ = [start_job(Kind.SCORE_AGAIN, by="ana") for _ in range(5)]
    article = start_job(Kind.READ_DOCUMENT, by="ana")
    assert taken(Dispatcher()) == [first, article]


def test_a_job_on_its_last_chance_runs_alone(db):
    suspect, other = (start_job(Kind.READ_DOCUMENT, by="ana") for _ in range(2))
    Job.objects.update(crashes=MAX_CRASHES - 1)
    dispatcher = Dispatcher()
    start_job(Kind.LEARN_TRUST, by="ana")
    assert taken(dispatcher) == [suspect]
    dispatcher.put_down(suspect)
    assert taken(dispatcher) == [other]


def test_progress_clears_a_jobs_crashes_and_standing_still_does_not(job):
    Job.objects.update(crashes=2, progress=0.5)
    take(job := Job.objects.get())
    crashes = []
    for progress in (0.1, 0.5, 0.6):
        Run(job).report(progress)
        crashes.append(Job.objects.get().crashes)
    assert crashes == [2, 2, 0]


@pytest.mark.parametrize(
    ("outage", "state"),
    [
        (OperationalError("gone"), "running"),
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), "queued"),
    ],
)
def test_an_outage_leaves_the_job_to_be_taken_up_again(run_with, outage, state, monkeypatch):
    monkeypatch.setattr(runner.time, "sleep", lambda seconds: None)

    def work(run):
        raise outage

    assert run_with(work).state == state


def test_a_job_that_waits_on_a_network_gives_its_thread_to_an_awaited_one(job, run_with):
    article = start_job(Kind.READ_DOCUMENT, by="ana")
    assert run_with(Run.step_back).state == "queued"
    article.delete()
    job.refresh_from_db()
    assert run_with(Run.step_back).state == "done"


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
    abandon(job)
    sweep(in_hand=[job.pk])
    assert Job.objects.get().attempt == Job.objects.get().crashes == 0


def test_a_lost_message_is_sent_again_but_once(job, django_capture_on_commit_callbacks):
    for _ in range(2):
        with django_capture_on_commit_callbacks(execute=True):
            sweep()
    assert huey.pending_count() == 1


def test_a_worker_that_lost_its_job_can_report_no_more(job):
    Job.objects.update(state="running", attempt=2)
    job.attempt = 1
    with pytest.raises(Stopped):
        Run(job).report(0.5)


def test_a_cancelled_job_keeps_what_it_finished_and_resumes(api, library, work, monkeypatch):
    job = api.post("/api/documents", {"text": THREE_CLAIMS}).json()["job"]
    retrieve, checked = checking.retrieve, []

    def retrieve_and_cancel_the_first_time(claims, options):
        if not checked:
            api.post(f"/api/jobs/{job}/cancel")
        checked.extend(claims)
        return retrieve(claims, options)

    monkeypatch.setattr(checking, "retrieve", retrieve_and_cancel_the_first_time)
    work(expect="cancelled")
    assert Verification.objects.count() == 1
    api.post(f"/api/jobs/{job}/retry")
    work()
    assert Verification.objects.count() == len(checked) == 3


def test_a_fault_fails_the_job_without_showing_its_traceback(run_with, caplog):
    job = run_with(lambda run: 1 / 0)
    assert job.state == "failed"
    assert "ZeroDivisionError" in caplog.text
    assert "ZeroDivisionError" not in job.error


def test_a_model_that_cannot_be_fetched_is_named_with_the_next_step(
    run_with, monkeypatch, tmp_path
):
    monkeypatch.setenv("CLAIM_WORKSPACE_MODELS", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    job = run_with(lambda run: fetch.model_path(HubModel("a/b")))
    assert "a/b could not be fetched" in job.error
    assert "Check the connection" in job.error
