"""What a release stored opens whole in this version."""

import json
import sqlite3
import tarfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from tests.cluster.desks import Desk
from tests.homes.make import ATTACHED

RELEASES = [file.parent for file in sorted(Path(__file__).parent.glob("*/home.tar.xz"))]
DATABASE = "workspace.sqlite3"


def unpacked(release, folder):
    with tarfile.open(release / "home.tar.xz") as tar:
        tar.extractall(folder, filter="data")
    return folder


def lost_tables(old_home, new_home, but=()):
    """Those with a row that is no longer there, in any column that the release had.

    A migration that reshapes a table has to teach this where its values went.
    """
    with closing(sqlite3.connect(old_home / DATABASE)) as database:
        database.execute("ATTACH ? AS new", [str(new_home / DATABASE)])
        # The trigram tables are an index, which a migration may build again.
        kept = "type = 'table' AND name NOT LIKE '%trigrams%'"
        listed = database.execute(f"SELECT name FROM main.sqlite_master WHERE {kept}")
        for table in {name for (name,) in listed} - {"sqlite_sequence", *but}:
            info = database.execute(f"PRAGMA main.table_info({table})").fetchall()
            columns = ", ".join(f'{table}."{column[1]}"' for column in info)
            old, new = (
                Counter(database.execute(f"SELECT {columns} FROM {schema}.{table}"))
                for schema in ("main", "new")
            )
            if old - new:
                yield table


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_its_home_opens_whole(release, tmp_path):
    with Desk(tmp_path) as desk:
        unpacked(release, desk.home)
        desk.run("migrate")
        assert list(lost_tables(unpacked(release, tmp_path / "old"), desk.home)) == []
        desk.run("audit", "verify")
        api = desk.serve(json.loads((release / "admin.json").read_text())["token"], "--no-worker")
        for subject in ("cau", "documents", "decisions", "sources", "narratives", "fact-checks"):
            listed = api.get(f"/api/{subject}")["results"]
            assert all(api.get(f"/api/{subject}/{each['id']}") for each in listed) and listed
        assert api.call("GET", "/api/reports/1/file").content == ATTACHED
        assert api.get("/api/causal/graphs")
        (tmp_path / "claim.txt").write_text("The night ferry sank on Sunday.")
        assert json.loads(desk.run("verify", tmp_path / "claim.txt", "--json"))["evidence"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_its_backup_restores_whole(release, tmp_path):
    with Desk(tmp_path) as desk:
        desk.run("restore", release / "backup.zip")
        # The restore is on the record, and it applies the migrations afresh.
        renewed = ["audit_audithead", "django_migrations"]
        assert list(lost_tables(unpacked(release, tmp_path / "old"), desk.home, renewed)) == []
