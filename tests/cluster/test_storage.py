import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.cluster.desks import Desk
from tests.services import until

CLAIM = "Arden's library opened in 1990."


def test_an_index_that_is_deleted_or_damaged_under_a_worker_is_rebuilt(seed, desk, workers):
    api, index = desk.serve(seed.token, "--no-worker"), desk.home / "index"
    workers.start()

    def damage():
        for file in filter(Path.is_file, index.rglob("*")):
            file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])

    for number, mishap in enumerate([lambda: None, lambda: shutil.rmtree(index), damage]):
        mishap()
        (cau,) = api.check(CLAIM + " " * number)
        assert cau["verdict"] == "SUPPORTED"
        api.settle()
        assert api.get(f"/api/cau/{cau['id']}")["repeats"]
        assert desk.decide(cau["id"]) == 200
    assert api.get("/api/jobs?state=failed")["results"] == []
    assert "Indexed 8 passages" in desk.run("rebuild_index")
    desk.assert_whole()


@pytest.fixture
def small_disk(seed, tmp_path):
    """A desk whose home is a file system of its own, and a file by which to fill it."""
    home = tmp_path / "home"
    home.mkdir()
    script = 'mount -t tmpfs -o size=64m none "$1" && cp -r "$2"/. "$1" && echo Ready && cat'
    unshare = ["unshare", "--map-root-user", "--mount"]
    command = [*unshare, "sh", "-c", script, "-", home, seed.desk.home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline()
        inside = f"nsenter --target={holder.pid} --user --mount --preserve-credentials".split()
        with Desk(tmp_path, prefix=inside) as desk:
            yield desk, Path(f"/proc/{holder.pid}/root{home}/filler")


def test_a_full_disk_refuses_work_plainly_and_loses_none(seed, small_disk):
    desk, filler = small_disk
    api = desk.serve(seed.token, "--no-worker")
    desk.start("worker")
    assert desk.decide(seed.caus[0]) == 200
    job = api.post("/api/documents", text=CLAIM)["job"]
    until(lambda: api.get(f"/api/jobs/{job}")["state"] == "running")
    with suppress(OSError), filler.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(4096))
    # The first few may still fit into pages that the files already have.
    statuses = {desk.decide(cau) for cau in seed.caus[1:-1]}
    assert 503 in statuses and statuses <= {200, 503}
    assert "disk is full" in api.decide(seed.caus[-2], "Refused").json()["detail"]
    until(lambda: "workspace.jobs.runner" in desk.log)

    filler.unlink()
    assert desk.decide(seed.caus[-1]) == 200
    assert api.ended(job)["state"] == "done"
    assert len(desk.assert_whole()["decisions"]) == len(desk.acknowledged) + 1
