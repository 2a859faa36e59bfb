import pytest
from asgiref.sync import async_to_sync
from django.db import connection
from rest_framework.test import APIClient

from claims.models import Document
from workspace.jobs.models import Job
from workspace.jobs.runner import finish, take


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
        while job := Job.objects.filter(state=Job.State.QUEUED).order_by("-priority", "id").first():
            assert take(job)
            finish(job)
            job.refresh_from_db()
            assert job.state in (expect, Job.State.QUEUED), job.error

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


@pytest.fixture
def boss(client_for, supervisor):
    return client_for(supervisor)


@pytest.fixture
def root(client_for, admin):
    return client_for(admin)


@pytest.fixture
def decide(api):
    """Submits a decision as the analyst, and returns its address."""

    def decide(cau, by=api, **fields):
        seen = by.get(f"/api/cau/{cau.pk}").json()["decision_version"]
        response = by.post(f"/api/cau/{cau.pk}/decision", {"version": seen, **fields})
        assert response.status_code == 200, response.json()
        return f"/api/decisions/{response.json()['decision']['id']}"

    return decide


@pytest.fixture
def signed(cau, decide, boss):
    """The address of a signed-off approval of `cau`."""
    address = decide(cau)
    assert boss.post(f"{address}/sign-off").status_code == 200
    return address


@pytest.fixture
def body_of():
    async def read(response):
        return b"".join([chunk async for chunk in response.streaming_content])

    return async_to_sync(read)
