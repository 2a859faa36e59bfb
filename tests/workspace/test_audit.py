import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction

from claims.errors import NotAllowed
from claims.models import Source
from workspace.audit import chain
from workspace.audit.chain import first_break
from workspace.audit.models import AuditEntry, AuditHead
from workspace.sources import actions as sources
from workspace.sources.actions import Details, add_source


@pytest.fixture
def log(admin):
    for name in ("one.example", "둘.example", "three.example"):
        add_source(Details(name, owner="An Owner 🙂"), actor=admin)
    return AuditEntry.objects


def test_an_untouched_log_verifies(log, capsys):
    call_command("audit", "verify", "--json")
    assert json.loads(capsys.readouterr().out) == {"intact": True, "entries": 3}


@pytest.mark.parametrize(
    "change",
    [
        {"actor": "someone else"},
        {"reason": "a better excuse"},
        {"label": "other.example"},
        {"after": {"name": "other.example"}},
        {"before": {"name": "other.example"}},
        {"action": "source.changed"},
        {"object_id": "999"},
        {"at": "2020-01-01T00:00:00Z"},
        {"salts": {}},
        {"digests": []},
        {"rewrites": 7},
    ],
)
def test_an_edited_entry_is_named(log, drop_audit_triggers, change):
    drop_audit_triggers()
    log.filter(number=2).update(**change)
    with pytest.raises(CommandError, match="broken at entry 2"):
        call_command("audit", "verify")


@pytest.mark.parametrize("removed", [[1], [2], [3], [1, 2, 3]])
def test_a_removed_entry_is_named(log, drop_audit_triggers, removed):
    drop_audit_triggers()
    log.filter(number__in=removed).delete()
    assert first_break().number == removed[0]


def test_swapped_entries_are_found(log, drop_audit_triggers):
    drop_audit_triggers()
    for old, new in [(1, 9), (2, 1), (9, 2)]:
        log.filter(number=old).update(number=new)
    assert first_break().number == 1


def test_a_cut_tail_stays_visible_after_the_head_is_moved_back(log, admin, drop_audit_triggers):
    drop_audit_triggers()
    log.filter(number=3).delete()
    AuditHead.objects.update(number=2, mac=log.get(number=2).mac)
    assert first_break().number == 3
    add_source(Details("later.example"), actor=admin)
    assert first_break() is not None


def test_another_key_does_not_verify_the_log(log, settings):
    settings.AUDIT_KEY = "another"
    assert first_break().number == 1


@pytest.mark.parametrize(
    "statement", ["UPDATE audit_auditentry SET reason = 'x'", "DELETE FROM audit_auditentry"]
)
def test_the_database_refuses_to_change_the_log(log, statement):
    refused = pytest.raises(DatabaseError, match="append-only")
    with refused, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)


def test_a_write_is_undone_if_its_entry_cannot_be_written(admin, monkeypatch):
    def fail(*args, **kwargs):
        raise DatabaseError

    monkeypatch.setattr(sources, "record", fail)
    with pytest.raises(DatabaseError):
        add_source(Details("one.example"), actor=admin)
    assert not Source.objects.exists()


def test_an_action_checks_the_role_for_itself(supervisor):
    with pytest.raises(NotAllowed):
        add_source(Details("one.example"), actor=supervisor)


def test_writers_at_once_leave_one_unbroken_chain(committing, admin):
    def write(number):
        add_source(Details(f"outlet{number}.example"), actor=admin)
        connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(24)))
    assert AuditEntry.objects.count() == 24
    assert first_break() is None


def test_a_log_longer_than_a_batch_is_checked_to_its_end(log, drop_audit_triggers, monkeypatch):
    monkeypatch.setattr(chain, "_BATCH", 2)
    shares = []
    assert first_break(shares.append) is None
    assert shares == [2 / 3, 1]
    drop_audit_triggers()
    log.filter(number=3).update(reason="x")
    assert first_break().number == 3


@pytest.fixture
def checkpoint(log, capsys, tmp_path):
    call_command("audit", "checkpoint")
    path = tmp_path / "checkpoint.json"
    path.write_text(capsys.readouterr().out)
    return path


@pytest.fixture
def rolled_back(log, admin, capsys, tmp_path):
    """A checkpoint of entry 4, from a database that was then put back to entry 3."""
    with transaction.atomic():
        add_source(Details("lost.example"), actor=admin)
        call_command("audit", "checkpoint")
        transaction.set_rollback(True)
    path = tmp_path / "later.json"
    path.write_text(capsys.readouterr().out)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_log_that_grew_agrees_with_its_checkpoint(checkpoint, admin, capsys, encoding):
    checkpoint.write_text(checkpoint.read_text(), encoding=encoding)
    add_source(Details("later.example"), actor=admin)
    call_command("audit", "verify", "--checkpoint", checkpoint)
    assert "intact: 4 entries. It still holds all 3" in capsys.readouterr().out


def test_only_a_checkpoint_shows_a_rollback(rolled_back, admin, capsys):
    call_command("audit", "verify")
    with pytest.raises(CommandError, match="entry 4"):
        call_command("audit", "verify", "--checkpoint", rolled_back)
    assert "database was rolled back" in capsys.readouterr().out
    add_source(Details("instead.example"), actor=admin)
    with pytest.raises(CommandError, match="entry 4"):
        call_command("audit", "verify", "--checkpoint", rolled_back)
    assert "has diverged" in capsys.readouterr().out


@pytest.mark.parametrize(
    "change", [{"entries": 2}, {"at": "2020-01-01"}, {"mac": "0"}, {"signature": "서명"}]
)
def test_a_forged_checkpoint_is_refused(checkpoint, change):
    checkpoint.write_text(json.dumps(json.loads(checkpoint.read_text()) | change))
    with pytest.raises(CommandError, match="signature is wrong"):
        call_command("audit", "verify", "--checkpoint", checkpoint)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"entries": 1}', b"\x89PNG", b"[" * 9999])
def test_a_file_that_is_no_checkpoint_is_refused(db, tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(CommandError, match="not a checkpoint"):
        call_command("audit", "verify", "--checkpoint", tmp_path / "file")
    with pytest.raises(CommandError, match="cannot be read"):
        call_command("audit", "verify", "--checkpoint", tmp_path / "missing")


def test_a_moved_head_is_not_signed(log):
    AuditHead.objects.update(number=2)
    with pytest.raises(CommandError, match="cannot be signed"):
        call_command("audit", "checkpoint")


def test_a_supervisor_verifies_against_a_downloaded_checkpoint(log, client_for, supervisor, work):
    api = client_for(supervisor)
    download = api.get("/api/audit/checkpoint")
    assert download["Content-Disposition"].startswith("attachment")
    upload = {"checkpoint": SimpleUploadedFile("checkpoint.json", download.content)}
    job = api.post("/api/audit/verify", upload, format="multipart").json()["job"]
    work()
    result = api.get(f"/api/jobs/{job}").json()["result"]
    assert (result["intact"], result["entries"]) == (True, 4)
    assert log.get(number=4).action == "audit.checked"


def test_a_broken_log_fails_its_job(log, client_for, supervisor, work, drop_audit_triggers):
    drop_audit_triggers()
    log.filter(number=2).delete()
    api = client_for(supervisor)
    id = api.post("/api/audit/verify").json()["job"]
    work(expect="failed")
    job = api.get(f"/api/jobs/{id}").json()
    assert job["result"] == {"intact": False, "entry": 2}
    assert job["error"].startswith("Entry 2 is missing.")
