import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction

from claims.errors import NotAllowed
from claims.models import Source
from workspace.audit.chain import first_break
from workspace.audit.models import AuditEntry, AuditHead
from workspace.library import sources
from workspace.library.sources import add_source


@pytest.fixture
def log(admin):
    for name in ("one.example", "둘.example", "three.example"):
        add_source(name, "An Owner 🙂", actor=admin)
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
    add_source("later.example", "", actor=admin)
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
        add_source("one.example", "", actor=admin)
    assert not Source.objects.exists()


def test_an_action_checks_the_role_for_itself(supervisor):
    with pytest.raises(NotAllowed):
        add_source("one.example", "", actor=supervisor)


def test_writers_at_once_leave_one_unbroken_chain(committing, admin):
    def write(number):
        add_source(f"outlet{number}.example", "", actor=admin)
        connection.close()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(24)))
    assert AuditEntry.objects.count() == 24
    assert first_break() is None
