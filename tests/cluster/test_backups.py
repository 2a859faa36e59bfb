import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from tests.cluster.conftest import ATTACHED
from tests.cluster.desks import Desk

# A restore or a move is itself on the record, and a restore starts the jobs that rebuild the index.
TOUCHED = {"audit.AuditEntry", "audit.AuditHead", "jobs.Job"}


def differing(one, other):
    return {table for table, rows in one["tables"].items() if other["tables"][table] != rows}


@pytest.fixture(params=["sqlite", "postgresql"])
def restored(request, seed, tmp_path):
    variables = {}
    if request.param == "postgresql":
        name = f"restored_{abs(hash(tmp_path))}"
        variables["DATABASE_URL"] = request.getfixturevalue("postgres").new_database(name)
    with Desk(tmp_path / "restored", **variables) as desk:
        desk.run("restore", seed.backup)
        yield desk


def test_a_backup_under_load_restores_whole_on_an_empty_home(seed, restored, tmp_path):
    assert differing(seed.desk.census(), restored.census()) == TOUCHED
    api, file = restored.serve(seed.token, "--no-worker"), tmp_path / "busy.zip"
    assert restored.decide(seed.caus[0]) == 200
    backup = restored.start("backup", file)

    def keep_writing(cau):
        for number in count():
            api.post(f"/api/cau/{cau}/comments", text=f"Comment {number}")
            if backup.poll() is not None:
                return

    with ThreadPoolExecutor() as pool:
        list(pool.map(keep_writing, seed.caus[:2]))
    assert (backup.returncode, stat.S_IMODE(file.stat().st_mode)) == (0, 0o600)

    with Desk(tmp_path / "empty") as empty:
        empty.run("migrate")
        empty.run("restore", file)
        empty.acknowledged = restored.acknowledged | seed.desk.acknowledged
        empty.assert_whole()
        for name in ("audit", "secret"):
            key = (seed.desk.home / "keys" / name).read_text()
            assert (empty.home / "keys" / name).read_text() == key
        again = empty.serve(seed.token, "--no-worker")
        assert again.call("GET", f"/api/reports/{seed.report}/file").content == ATTACHED
        # One moment of the desk: each comment has its entry, and each entry its comment.
        comments = again.get(f"/api/cau/{seed.caus[0]}/comments?limit=500")["results"]
        entries = f"/api/audit?action=cau.commented&object_id={seed.caus[0]}&limit=500"
        assert len(comments) == len(again.get(entries)["results"]) > 0
        assert empty.decide(seed.caus[1]) == 200


def test_eight_processes_write_decisions_at_once(seed, restored):
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    contested, own = seed.caus[:7], seed.caus[7:]
    orders = [contested + own[n::8] for n in range(8)]
    writers = [restored.start(*order, module="tests.cluster.decider", **pipes) for order in orders]
    assert [writer.stdout.readline() for writer in writers] == ["Ready\n"] * 8
    for writer in writers:
        print(file=writer.stdin, flush=True)
    printed = [writer.stdout.read().splitlines() for writer in writers]
    assert [writer.wait() for writer in writers] == [0] * 8, restored.log
    restored.acknowledged.update(*printed)
    assert min(map(len, printed)) >= len(own) // 8
    assert len(restored.acknowledged) == len(seed.caus)
    assert len(restored.assert_whole()["decisions"]) == len(seed.caus) + 1


def test_a_restore_never_replaces_a_desk_or_reads_half_a_file(seed, desk, tmp_path):
    before = desk.census()
    assert "already a desk" in desk.run("restore", seed.backup, status=1)
    assert "already exists" in desk.run("backup", seed.backup, status=1)
    assert desk.census() == before
    damaged = bytearray(seed.backup.read_bytes())
    damaged[len(damaged) // 3] ^= 0xFF
    (tmp_path / "damaged.zip").write_bytes(damaged)
    with Desk(tmp_path / "empty") as empty:
        assert "not a whole backup" in empty.run("restore", tmp_path / "damaged.zip", status=1)


def test_a_desk_moves_to_postgresql_and_its_old_file_takes_no_more(seed, desk, postgres, tmp_path):
    before, left_running = desk.census(), desk.serve(seed.token, "--no-worker")
    address = postgres.new_database("moved")
    with Desk(desk.folder, DATABASE_URL=address) as moved:
        moved.run("move_to_postgresql")
        assert differing(before, moved.census()) == TOUCHED - {"jobs.Job"}
        assert not left_running.decide(seed.caus[0], "Too late").ok
        assert "already a desk" in moved.run("move_to_postgresql", status=1)
        moved.serve(seed.token, "--no-worker")
        assert moved.decide(seed.caus[0]) == 200
        moved.assert_whole()
    with Desk(tmp_path / "stranger", DATABASE_URL=address) as stranger:
        assert "audit key is not the one" in stranger.run("worker", status=1)
