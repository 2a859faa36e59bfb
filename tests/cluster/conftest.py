"""One small desk, made once with the real models, and copies of it to break."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass

import pytest

from tests.cluster.desks import TOWNS, Desk
from tests.services import Postgres, Redis

THINGS = ["library", "hospital", "stadium", "airport"]
ATTACHED = b"A scanned letter \x00\xff"


@dataclass(frozen=True)
class Seed:
    desk: Desk
    token: str
    caus: list[int]
    backup: object
    report: int


@pytest.fixture(scope="package")
def seed(tmp_path_factory):
    with Desk(tmp_path_factory.mktemp("seed")) as desk:
        desk.run("migrate")
        token = desk.run("adduser", "ada", "--role", "admin", "--token").split()[-1]
        api = desk.serve(token, "--no-worker")
        desk.start("worker")
        rows = [
            {"id": town, "text": f"The {town} library first opened its doors in 1990."}
            for town in TOWNS
        ]
        assert api.ended(api.upload("towns.jsonl", rows))["state"] == "done"
        claims = [f"The {town} {thing} opened in 1990." for town in TOWNS for thing in THINGS]
        caus = [cau["id"] for cau in api.check(" ".join(claims))]
        assert len(caus) == len(claims)
        letter = {
            "kind": "letter",
            "who": "The clerk",
            "date": "2024",
            "text": "It opened in 1990.",
        }
        reply = api.call(
            "POST",
            f"/api/cau/{caus[0]}/reports",
            data=letter,
            files={"file": ("편지.pdf", ATTACHED)},
        )
        assert reply.ok, reply.text
        api.settle()
        assert desk.decide(caus.pop()) == 200
    backup = desk.folder / "desk.zip"
    assert json.loads(desk.run("backup", backup, "--json"))["files"] == 1
    return Seed(desk, token, caus, backup, reply.json()["id"])


@pytest.fixture
def desk(seed, tmp_path):
    shutil.copytree(seed.desk.home, tmp_path / "home")
    with Desk(tmp_path) as desk:
        yield desk


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="package")
def redis():
    with Redis() as redis:
        yield redis


class Workers:
    """One worker at a time, each of which starts in a moment."""

    def __init__(self, desk):
        pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
        self._hatchery, self._pid = desk.start(module="tests.cluster.hatchery", **pipes), None

    def start(self, fate=""):
        print(fate, file=self._hatchery.stdin, flush=True)
        self._pid = int(self._hatchery.stdout.readline())

    def wait(self):
        self._hatchery.stdout.readline()
        self._pid = None

    def kill(self):
        if self._pid:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
            self.wait()


@pytest.fixture
def workers(desk):
    workers = Workers(desk)
    yield workers
    workers.kill()
