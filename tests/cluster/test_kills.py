import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import requests

from tests.cluster.desks import TOWNS
from tests.cluster.hatchery import POISON
from tests.services import until

ROWS = 250


def query(desk, statement, *values):
    with closing(sqlite3.connect(desk.home / "workspace.sqlite3", timeout=30)) as database:
        return database.execute(statement, values).fetchall()


def state_of(desk, job):
    return query(desk, "SELECT state, progress, attempt FROM jobs_job WHERE id = ?", job)[0]


def checked(desk, document):
    statement = "SELECT id, searched_at FROM claims_cau JOIN evidence_verification ON id = cau_id"
    return set(query(desk, f"{statement} WHERE document_id = ?", document))


def paste(api, number):
    claims = [f"The {town} library lent {number + 2},000 books in 2020." for town in TOWNS[:5]]
    return api.post("/api/documents", text=" ".join(claims))


def wait_for_a_seeded_moment(desk, job, chance):
    progress = chance.choice([0, 0.01, 0.15, 0.2])
    until(lambda: (now := state_of(desk, job))[0] != "queued" and now[1] >= progress, pause=0.01)
    time.sleep(chance.uniform(0, 0.1))


def test_a_pasted_article_resumes_after_each_of_ten_kills(seed, desk, workers):
    api, chance, resumed = desk.serve(seed.token, "--no-worker"), random.Random(1), 0
    workers.start("doomed")
    for number in range(10):
        added = paste(api, number)
        wait_for_a_seeded_moment(desk, added["job"], chance)
        workers.kill()
        finished = checked(desk, added["id"])
        assert state_of(desk, added["job"])[0] == "running"
        assert desk.decide(seed.caus[number]) == 200
        workers.start("doomed")
        assert api.ended(added["job"])["state"] == "done"
        assert finished <= checked(desk, added["id"]) and len(checked(desk, added["id"])) == 5
        resumed += bool(finished)
    assert resumed
    desk.assert_whole()


def test_an_import_resumes_after_each_of_five_kills(seed, desk, workers):
    api, chance, before = desk.serve(seed.token, "--no-worker"), random.Random(2), desk.census()
    assert desk.decide(seed.caus[0]) == 200
    for number in range(5):
        rows = [{"id": n, "sentences": [f"Ferry {number}-{n} sails at dawn."]} for n in range(ROWS)]
        job = api.upload(f"ferries-{number}.jsonl", rows)
        workers.start("doomed")
        wait_for_a_seeded_moment(desk, job, chance)
        workers.kill()
        assert state_of(desk, job)[0] == "running"
        workers.start()
        ended = api.ended(job)
        assert (ended["state"], ended["result"]["added"]) == ("done", ROWS)
        workers.kill()
    assert desk.assert_whole()["passages"] == before["passages"] + 5 * ROWS
    assert query(
        desk, "SELECT count(*) FROM evidence_passage WHERE NOT indexed AND text LIKE 'Ferry%'"
    ) == [(0,)]


def test_the_web_process_is_killed_four_times_among_decisions(seed, desk, workers):
    api, chance, waiting = desk.serve(seed.token, "--no-worker"), random.Random(3), iter(seed.caus)
    workers.start()

    def keep_deciding():
        with suppress(requests.RequestException):
            for cau in waiting:
                desk.decide(cau)

    for number in range(4):
        job = paste(api, number)["job"]
        until(lambda job=job: state_of(desk, job)[0] != "queued", pause=0.01)
        with ThreadPoolExecutor() as pool:
            enough = len(desk.acknowledged) + chance.randint(1, 3)
            deciding = pool.submit(keep_deciding)
            until(lambda enough=enough: len(desk.acknowledged) >= enough, pause=0.01)
            time.sleep(chance.uniform(0, 0.05))
            desk.server.kill()
            deciding.result()
        api = desk.serve(seed.token, "--no-worker")
        assert api.ended(job)["state"] == "done"
    desk.assert_whole()


def test_serve_is_killed_with_its_worker_and_the_lease_runs_its_course(seed, desk):
    api = desk.serve(seed.token)
    assert desk.decide(seed.caus[0]) == 200
    added = paste(api, 0)
    until(lambda: state_of(desk, added["job"])[0] == "running")
    desk.server.kill()
    api = desk.serve(seed.token)
    assert api.ended(added["job"])["state"] == "done"
    assert state_of(desk, added["job"])[2] == 2
    desk.assert_whole()


def test_a_document_that_always_crashes_its_worker_fails_alone(seed, desk, workers):
    api = desk.serve(seed.token, "--no-worker")
    assert desk.decide(seed.caus[0]) == 200
    before = paste(api, 0)["job"]
    poisoned = api.post("/api/documents", text=f"{POISON} cures colds.")["job"]
    after = paste(api, 1)["job"]
    for _ in range(3):
        workers.start()
        workers.wait()
    workers.start()
    states = [api.ended(job)["state"] for job in (before, poisoned, after)]
    assert states == ["done", "failed", "done"]
    assert "stopped 3 times" in api.ended(poisoned)["error"]
    desk.assert_whole()
