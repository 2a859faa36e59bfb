"""A real server and worker, and people signed in to them."""

import os
import re
import secrets
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx
import psutil

from benchmarks.datasets import own_home
from benchmarks.speed.homes import inside

_POLL_SECONDS = 0.1


@dataclass
class Server:
    address: str
    web: psutil.Process
    sessions: list[str]  # An admin's, and then the analysts'.
    peaks: dict[str, float] = field(default_factory=lambda: {"web": 0, "worker": 0})  # In MB.

    def client(self, person: int) -> httpx.Client:
        token = secrets.token_hex(16)
        return httpx.Client(
            base_url=self.address,
            cookies={"sessionid": self.sessions[person], "csrftoken": token},
            headers={"X-CSRFToken": token},
            event_hooks={"response": [_require_success]},
            timeout=60,
            trust_env=False,
        )

    def watch_memory(self) -> None:
        with suppress(psutil.Error):
            while True:
                for name, process in zip(
                    self.peaks, [self.web, *self.web.children()], strict=False
                ):
                    self.peaks[name] = max(self.peaks[name], process.memory_info().rss / 2**20)
                time.sleep(0.25)

    @property
    def web_has_torch(self) -> bool:
        return any("libtorch" in mapped.path for mapped in self.web.memory_maps())


@contextmanager
def serving(home: Path) -> Iterator[Server]:
    sessions = inside(home, "people.sign_in")
    command = [sys.executable, "-m", "workspace", "serve", "--port", "0"]
    environment = os.environ | own_home(home)
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            address = re.findall(r"http://[\d.:]+", process.stdout.readline())[0]
            server = Server(address, psutil.Process(process.pid), sessions)
            threading.Thread(target=server.watch_memory, daemon=True).start()
            yield server
        finally:
            process.terminate()


def paste(client: httpx.Client, text: str) -> dict[str, Any]:
    return dict(client.post("/api/documents", json={"text": text}).json())


def job_state(client: httpx.Client, job: int) -> str:
    state = str(client.get(f"/api/jobs/{job}").json()["state"])
    if state == "failed":
        raise SystemExit(f"Job {job} failed.")
    return state


def wait_for_job(client: httpx.Client, job: int) -> None:
    while job_state(client, job) != "done":
        time.sleep(_POLL_SECONDS)


def wait_until_idle(client: httpx.Client) -> None:
    def has(state: str) -> bool:
        return bool(client.get("/api/jobs", params={"state": state}).json()["results"])

    while has("queued") or has("running"):
        time.sleep(5 * _POLL_SECONDS)


def _require_success(response: httpx.Response) -> None:
    if response.is_error:
        response.raise_for_status()
