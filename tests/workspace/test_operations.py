import json
import logging
import os
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.migrations.recorder import MigrationRecorder
from prometheus_client.parser import text_string_to_metric_families

from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job
from workspace.operations.logs import JsonLines


def test_a_probe_needs_no_account_and_no_known_host(client, db):
    assert client.get("/healthz", headers={"Host": "10.0.0.7"}).json() == {"alive": True}
    ready = client.get("/readyz", headers={"Host": "10.0.0.7"})
    assert ready.json() == {"database": True, "queue": True, "storage": True}


def test_a_database_that_lacks_a_migration_is_not_ready(client, db):
    MigrationRecorder.Migration.objects.filter(app="spread").delete()
    assert client.get("/readyz").status_code == 503


def test_a_backup_to_a_missing_folder_says_so(db, tmp_path):
    with pytest.raises(CommandError, match="cannot be written"):
        call_command("backup", tmp_path / "missing" / "desk.zip")


def test_metrics_name_views_and_never_addresses(root):
    start_job(Kind.LEARN_TRUST, by="ada")
    root.get("/library?q=Quixby")
    root.get("/Quixby")
    text = root.get("/api/metrics").text
    samples = [one for family in text_string_to_metric_families(text) for one in family.samples]
    jobs = [(one.labels, one.value) for one in samples if one.name == "claim_workspace_jobs"]
    assert jobs == [({"kind": "learn_trust", "state": "queued"}, 1)]
    assert {"view": "library", "method": "GET", "status": "200"} in [one.labels for one in samples]
    assert "Quixby" not in text


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (KeyError, 500)])
def test_a_failed_request_is_logged_without_its_words(api, monkeypatch, caplog, error, status):
    def fail(content, **options):
        raise error(content.text)

    monkeypatch.setattr("workspace.library.api.add_document", fail)
    api.raise_request_exception = False
    assert api.post("/api/documents?q=Quixby", {"text": "Quixby lied."}).status_code == status
    logging.getLogger("a.library").warning("Retry %d of %s", 2, "https://a.example/?key=Quixby")
    request, retry = [json.loads(JsonLines().format(record)) for record in caplog.records]
    assert "Quixby" not in json.dumps([request, retry])
    assert (request["view"], retry["message"]) == ("api-document-list", "Retry 2 of …")
    (logged,) = request["errors"]
    assert logged["type"].endswith(error.__name__) and logged["stack"][-1].endswith(" fail")


def test_the_deployment_check_is_clean_behind_tls():
    variables = os.environ | {
        "CLAIM_WORKSPACE_URL": "https://desk.example",
        "DJANGO_SETTINGS_MODULE": "workspace.settings",
    }
    command = [sys.executable, "-m", "workspace", "check", "--deploy"]
    result = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert "no issues (0 silenced)" in result.stdout, result.stderr


def test_a_desk_with_another_key_writes_nothing_until_that_key_is_accepted(db, settings):
    call_command("adduser", "ana", "--role", "analyst", "--token")
    with pytest.raises(CommandError, match="already the log's own"):
        call_command("audit", "accept-key")
    settings.AUDIT_KEY = "another"
    with pytest.raises(CommandError, match="audit key is not the one"):
        call_command("adduser", "sam", "--role", "analyst", "--token")
    call_command("audit", "accept-key")
    call_command("adduser", "sam", "--role", "analyst", "--token")
    with pytest.raises(CommandError, match="broken at entry 1"):
        call_command("audit", "verify")
