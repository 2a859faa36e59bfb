"""A desk as its operator has it: real processes, reached by commands and over HTTP."""

import json
import os
import subprocess
import sys
from itertools import count

import requests

from tests.browser.steps import wait_for_jobs
from tests.cluster import ROOT
from tests.services import free_port, until

TOWNS = ["Arden", "Belmor", "Calder", "Dunmere", "Elsby", "Farrow", "Glenholt", "Harlow"]


class Api:
    def __init__(self, port, token):
        self.address, self.token = f"http://127.0.0.1:{port}", token

    def call(self, method, path, **options):
        headers = {"Authorization": f"Token {self.token}"}
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method, self.address + path, headers=headers, timeout=90, **options
            )

    def get(self, path):
        return self._json(self.call("GET", path))

    def post(self, path, **fields):
        return self._json(self.call("POST", path, json=fields))

    def upload(self, name, rows):
        file = (name, "\n".join(map(json.dumps, rows)))
        return self._json(self.call("POST", "/api/imports", files={"file": file}))["job"]

    def ended(self, job):
        """The job, once it has ended."""

        def ended():
            found = self.get(f"/api/jobs/{job}")
            return found if found["state"] not in ("queued", "running") else None

        return until(ended, 300)

    def check(self, text):
        """The text's CAUs, once each has a verdict."""
        added = self.post("/api/documents", text=text)
        job = self.ended(added["job"])
        assert job["state"] == "done", job["error"]
        return self.get(f"/api/cau?document={added['id']}")["results"]

    def settle(self):
        wait_for_jobs(self.get)

    def decide(self, cau, reason):
        """The reply, whatever its status."""
        seen = self.call("GET", f"/api/cau/{cau}").json().get("decision_version", "")
        return self.call(
            "POST", f"/api/cau/{cau}/decision", json={"version": seen, "reason": reason}
        )

    def _json(self, response):
        assert response.ok, response.text
        return response.json()


class Desk:
    def __init__(self, folder, prefix=(), **variables):
        self.folder, self.home, self.prefix = folder, folder / "home", list(prefix)
        folder.mkdir(parents=True, exist_ok=True)
        own = ("DJANGO_", "DATABASE_URL", "AWS_")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.variables = inherited | {
            "CLAIM_WORKSPACE_HOME": str(self.home),
            "PYTHONPATH": str(ROOT),
            **variables,
        }
        self.processes, self.acknowledged, self._reasons = [], set(), count()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self.processes:
            process.kill()
            process.wait()

    def start(self, *arguments, module="workspace", **pipes):
        command = [*self.prefix, sys.executable, "-m", module, *map(str, arguments)]
        with (self.folder / "log").open("a") as log:
            pipes = {"stdout": subprocess.DEVNULL, "stderr": log} | pipes
            self.processes.append(subprocess.Popen(command, env=self.variables, text=True, **pipes))
        return self.processes[-1]

    def run(self, *arguments, module="workspace", status=0, input=None):
        """What it printed, on either stream."""
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = self.start(*arguments, module=module, **pipes)
        printed, errors = process.communicate(input)
        assert process.returncode == status, errors
        return errors if status else printed

    def serve(self, token, *options, port=None):
        self.port = port or free_port()
        self.server = self.start("serve", "--port", self.port, *options)
        self.api = Api(self.port, token)
        until(lambda: self.api.call("GET", "/readyz").ok)
        return self.api

    def decide(self, cau, api=None):
        """Notes the decision if it is acknowledged, and returns the status."""
        reason = f"Reason {self.folder.name} {next(self._reasons)}"
        reply = (api or self.api).decide(cau, reason)
        if reply.ok:
            self.acknowledged.add(reason)
        return reply.status_code

    def census(self):
        return json.loads(self.run(module="tests.cluster.census"))

    def assert_whole(self):
        """Every acknowledged decision is there, no result is doubled, and the log verifies."""
        census = self.census()
        assert self.acknowledged and self.acknowledged <= set(census["decisions"])
        assert census["doubled"] == []
        self.run("audit", "verify")
        return census

    @property
    def log(self):
        return (self.folder / "log").read_text()
