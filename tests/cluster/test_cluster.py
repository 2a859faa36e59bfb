"""The compose file's services, run natively. They share a bucket, and no folder."""

import json
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.steps import PASSWORD, button, launch, wait_to_hear
from tests.cluster import ROOT
from tests.cluster.conftest import ATTACHED
from tests.cluster.desks import Api, Desk
from tests.services import S3, Nginx, free_port, program, until


@dataclass
class Cluster:
    api: Api  # Through nginx.
    webs: list[Desk]
    workers: list[Desk]
    s3: S3
    caus: object


@pytest.fixture(scope="module")
def compose():
    file = ROOT / "docker/compose.yaml"
    command = [program("docker-compose"), "-f", file, "config", "--format=json"]
    result = subprocess.run(command, env={"POSTGRES_PASSWORD": "x"}, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)["services"]


@pytest.fixture(scope="module")
def cluster(seed, compose, postgres, redis, tmp_path_factory):
    with ExitStack() as stack:
        s3 = stack.enter_context(S3())
        s3.client().create_bucket(Bucket="desks")
        variables = s3.variables | {
            "DATABASE_URL": postgres.new_database("cluster"),
            "REDIS_URL": redis.url,
            "CLAIM_WORKSPACE_STORAGE": "s3://desks/first",
            "CLAIM_WORKSPACE_LOG": "info",
        }

        def replicas(name):
            count = compose[name]["deploy"]["replicas"]
            hosts = (Desk(tmp_path_factory.mktemp(name), **variables) for _ in range(count))
            return list(map(stack.enter_context, hosts))

        webs, workers = replicas("web"), replicas("worker")
        webs[0].run("restore", seed.backup)
        for host in workers:
            host.start(*compose["worker"]["command"])
        for host in webs:
            options = [word.replace("0.0.0.0", "127.0.0.1") for word in compose["web"]["command"]]
            host.serve(seed.token, *options[1:], port=free_port())
        nginx = stack.enter_context(Nginx([host.port for host in webs]))
        yield Cluster(Api(nginx.port, seed.token), webs, workers, s3, iter(seed.caus))


def test_the_image_runs_as_nobody_special_and_only_the_proxy_is_published(compose):
    assert "\nUSER 10001\n" in (ROOT / "docker/Dockerfile").read_text().rpartition("FROM ")[2]
    assert [name for name, service in compose.items() if "ports" in service] == ["proxy"]


def test_the_index_uploads_and_keys_are_in_the_bucket(seed, cluster):
    api = cluster.api
    rows = [{"id": 1, "text": "Passenger service on the Garnet line began in 2019."}]
    assert api.ended(api.upload("trains.jsonl", rows))["state"] == "done"
    for text in ("The Garnet line opened in 2019.", "Arden's library opened in 1990."):
        assert [cau["verdict"] for cau in api.check(text)] == ["SUPPORTED"]
    for web in cluster.webs:
        assert web.api.call("GET", f"/api/reports/{seed.report}/file").content == ATTACHED
    objects = cluster.s3.client().list_objects_v2(Bucket="desks")["Contents"]
    assert {each["Key"].split("/")[1] for each in objects} == {"index", "keys", "uploads"}
    assert [list(host.home.iterdir()) for host in [*cluster.webs, *cluster.workers]] == [[]] * 4


def test_both_workers_take_jobs(cluster):
    texts = [f"The Calder library lent {n},000 books in 2020." for n in range(2, 10)]
    jobs = [cluster.api.post("/api/documents", text=text)["job"] for text in texts]
    assert {cluster.api.ended(job)["state"] for job in jobs} == {"done"}
    until(lambda: all("read_document" in host.log for host in cluster.workers), 10)


def test_an_event_from_either_process_reaches_a_browser_even_after_a_restart(cluster, postgres):
    cau = next(cluster.caus)
    cluster.webs[0].run("changepassword", "ada", input=PASSWORD)
    with sync_playwright() as playwright:
        page, frames = launch(playwright).new_page(base_url=cluster.api.address), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        page.goto(f"/cau/{cau}")
        page.get_by_label("Username").fill("ada")
        page.get_by_label("Password").fill(PASSWORD)
        button(page, "Sign in").click()
        expect(page.locator("#machine-verdict")).to_be_visible(timeout=60_000)
        # The browser's socket is on one of the two, so one of these has to cross over.
        for web in cluster.webs:
            frames.clear()
            web.api.post(f"/api/cau/{cau}/comments", text=f"From port {web.port}")
            expect(page.get_by_text(f"From port {web.port}")).to_be_visible(timeout=60_000)
            wait_to_hear(page, lambda: frames)
        postgres.stop()
        postgres.start()
        cluster.api.post(f"/api/cau/{cau}/comments", text="After the restart")
        expect(page.get_by_text("After the restart")).to_be_visible(timeout=60_000)


def test_work_goes_on_while_redis_restarts(cluster, redis):
    api, desk = cluster.api, cluster.webs[0]
    redis.stop()
    assert api.get("/readyz") == {"database": True, "queue": False, "storage": True}
    assert desk.decide(next(cluster.caus), api) == 200
    job = api.post("/api/documents", text="The Elsby library closed in 1991.")["job"]
    redis.start()
    assert api.ended(job)["state"] == "done"
    desk.assert_whole()


def test_a_job_outlasts_a_crash_of_postgresql(cluster, postgres):
    api, desk = cluster.api, cluster.webs[0]
    text = " ".join(f"The Farrow library lent {n},000 books in 2021." for n in range(2, 14))
    assert desk.decide(next(cluster.caus), api) == 200
    added = api.post("/api/documents", text=text)
    until(lambda: api.get(f"/api/jobs/{added['job']}")["result"].get("checked"))
    postgres.stop()
    assert [api.call("GET", path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    assert desk.decide(next(cluster.caus), api) == 503
    postgres.start()
    assert desk.decide(next(cluster.caus), api) == 200
    assert api.ended(added["job"])["state"] == "done"
    caus = api.get(f"/api/cau?document={added['id']}")["results"]
    assert len(caus) == 12 and all(cau["verdict"] for cau in caus)
    desk.assert_whole()


def test_a_redaction_and_a_backup_reach_the_bucket(cluster, tmp_path):
    api, client = cluster.api, cluster.s3.client()

    def holding():
        keys = [each["Key"] for each in client.list_objects_v2(Bucket="desks")["Contents"]]
        return [
            k for k in keys if b"Garnet" in client.get_object(Bucket="desks", Key=k)["Body"].read()
        ]

    api.settle()
    assert holding()
    job = api.post("/api/privacy/redact", words="Garnet\n편지", reason="Asked to.")["job"]
    assert (api.ended(job)["state"], holding()) == ("done", [])
    printed = cluster.workers[0].run("backup", tmp_path / "desk.zip", "--json")
    assert json.loads(printed)["files"] == 1


def test_the_logs_are_json_and_hold_no_claim_and_no_secret(seed, cluster):
    for host in [*cluster.webs, *cluster.workers]:
        assert all(json.loads(line)["level"] for line in host.log.splitlines())
        secrets = [seed.token, PASSWORD, "bucket-secret", "Farrow", "Garnet", "From port"]
        assert [secret for secret in secrets if secret in host.log] == []
        assert host.log.count("Error reading from queue") <= 2
    assert "OperationalError" in cluster.webs[0].log + cluster.webs[1].log
