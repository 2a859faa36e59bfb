import pytest
from django.db import connection
from rest_framework.test import APIClient

from claims.models import Document
from workspace.jobs.models import Job
from workspace.jobs.runner import run_job


@pytest.fixture
def client_for(db):
    def signed_in(user):
        client = APIClient()
        client.default_format = "json"
        if user:
            client.force_login(user)
        return client

    return signed_in


@pytest.fixture
def api(client_for, analyst):
    return client_for(analyst)


@pytest.fixture
def work(db):
    """Runs the waiting jobs, and those that they start, as a worker would."""

    def run_all(expect=Job.State.DONE):
        while job := Job.objects.filter(state=Job.State.QUEUED).order_by("id").first():
            run_job(job.pk)
            job.refresh_from_db()
            assert job.state == expect, job.error

    return run_all


@pytest.fixture
def paste(api, work):
    def paste(text, **fields):
        response = api.post("/api/documents", {"text": text, **fields})
        assert response.status_code == 202, response.json()
        work()
        return Document.objects.get(pk=response.json()["id"])

    return paste


@pytest.fixture
def cau(library, paste):
    """A claim that the library's one passage supports."""
    library({"id": "line", "text": "Passenger service on the Garnet line began in 2019."})
    return paste("The Garnet line opened in 2019.", source="post.example").caus.get()


@pytest.fixture
def drop_audit_triggers(db):
    def drop():
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("DROP TRIGGER audit_no_update")
                cursor.execute("DROP TRIGGER audit_no_delete")
            else:
                cursor.execute("DROP TRIGGER audit_no_change ON audit_auditentry")

    return drop


@pytest.fixture
def committing(transactional_db, drop_audit_triggers):
    """Real commits, for threads and sockets. The flush afterwards has to empty the audit log."""
    yield
    drop_audit_triggers()
