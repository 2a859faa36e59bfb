"""Makes this version's home and backup, which every later version has to open whole.

Run `python -m tests.homes.make` once for each release that changes what is stored. The files of
earlier releases are never made again. Their keys and token are for these tests alone.
"""

import json
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.cluster.desks import Api, Desk

ATTACHED = "A letter. 편지.".encode()
_REVIEW = {
    "@context": "https://schema.org",
    "@type": "ClaimReview",
    "url": "https://checks.example/ferry",
    "claimReviewed": "The night ferry sank on Sunday.",
    "reviewRating": {"alternateName": "False"},
}


def work_on(api, supervisor):
    api.post("/api/imports/example")
    api.upload("checks.json", [_REVIEW])
    api.settle()
    cau, other = [each for each in api.get("/api/cau")["results"] if each["verdict"] != "NEI"][:2]
    claim = f"/api/cau/{cau['id']}"
    passage = api.get(claim)["evidence"][0]
    api.post(f"{claim}/stance", passage=passage["passage"], stance="contradict", reason="확인함 🙂")
    api.post(f"{claim}/comments", text="@sam please look")
    letter = {"kind": "letter", "who": "A clerk", "date": "2025", "text": "I saw it."}
    files = {"file": ("편지.txt", ATTACHED)}
    assert api.call(
        "POST", f"{claim}/reports", data=letter | {"off_the_record": True}, files=files
    ).ok
    api.post("/api/sources/1/prior", prior=0.8, reason="A long record.")
    api.post("/api/interventions/simulate", name="A first plan")
    api.settle()
    assert api.decide(cau["id"], "Left for sign-off.").ok
    decision = f"/api/decisions/{api.decide(other['id'], 'Clear.').json()['decision']['id']}"
    supervisor.post(f"{decision}/sign-off")
    supervisor.post(
        f"{decision}/publish", url="https://desk.example/1", date="2025-06-01", write_up="So."
    )
    api.settle()


def pack(home, archive):
    with closing(sqlite3.connect(home / "workspace.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with tarfile.open(archive, "w:xz") as tar:
        for name in ("workspace.sqlite3", "keys", "uploads", "index"):
            tar.add(home / name, name)


def main():
    folder = Path(__file__).with_name(version("claim-workspace"))
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with Desk(Path(scratch)) as desk:
            desk.run("migrate")
            admin, supervisor = (
                desk.run("adduser", name, "--role", role, "--token").split()[-1]
                for name, role in (("ada", "admin"), ("sam", "supervisor"))
            )
            desk.start("worker")
            api = desk.serve(admin, "--no-worker")
            work_on(api, Api(desk.port, supervisor))
            desk.run("backup", folder / "backup.zip")
        pack(desk.home, folder / "home.tar.xz")
    (folder / "backup.zip").chmod(0o644)
    (folder / "admin.json").write_text(json.dumps({"token": admin}) + "\n")


if __name__ == "__main__":
    main()
