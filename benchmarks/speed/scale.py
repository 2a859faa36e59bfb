"""Pages and retrieval on a large desk: for one person, and for 25 while an import runs."""

import json
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import chain
from threading import Event
from urllib.parse import urlencode

import httpx
from websockets.sync.client import connect

from benchmarks.imports import made_up_rows
from benchmarks.speed.figures import Figure, slowest
from benchmarks.speed.homes import inside, large_desk
from benchmarks.speed.serving import Server, job_state, paste, serving, wait_for_job
from benchmarks.speed.texts import articles

CAUS = 100_000
ANALYSTS = 25
_SAMPLES = 60
_LOAD_SECONDS = 60
_THINKING = (1, 5)  # Seconds between one analyst's pages.
_OVERRIDING = 0.2  # Of the visits to a claim.
_IMPORTED_ROWS = 100_000
_FILTERS = [
    *("", "stage=open", "page=20", "verdict=REFUTED", "verdict=DISPUTED", "stage=signed_off"),
    *("stage=returned", "stage=published", "assignee=me", "assignee=nobody", "tag=tag7"),
    "language=ko",
]
# From words that most documents have to words that none has.
_WORDS = ["climate", "sea level", "Greenland ice", "permafrost", "xylophone", "가나", "수돗물"]

PAGES: dict[str, Callable[[random.Random], str]] = {
    "Queue": lambda chance: f"/?{chance.choice(_FILTERS)}",
    "Search of claims": lambda chance: f"/?{urlencode({'q': chance.choice(_WORDS)})}",
    "Search of the library": lambda chance: f"/library?{urlencode({'q': chance.choice(_WORDS)})}",
    "CAU page": lambda chance: f"/cau/{chance.randrange(1, CAUS)}",
}
_OTHER_PAGES = {"Next claim": "/next", "Documents": "/documents", "Audit log": "/audit"}


def measure_alone() -> Iterator[Figure]:
    with large_desk() as home:
        with serving(home) as server:
            client, chance = server.client(0), random.Random(0)
            _warm_up(client)
            for name, path in PAGES.items():
                seconds = [_timed(client, path(chance)) for _ in range(_SAMPLES)]
                yield slowest(f"{name} on the large desk", seconds, most=300)
            for name, address in _OTHER_PAGES.items():
                seconds = [_timed(client, address) for _ in range(10)]
                yield slowest(f"{name} on the large desk", seconds, most=None)
        seconds = inside(home, "verifying.retrieval")
    yield slowest("Retrieval on the large desk", seconds["searched"], most=200)
    yield slowest("The same, with reranking and a second hop", seconds["reranked"], most=None)


def measure_under_load() -> Iterator[Figure]:
    with large_desk() as home, serving(home) as server:
        admin, stop = server.client(0), Event()
        _warm_up(admin)
        rows = "".join(f"{json.dumps(row)}\n" for row in made_up_rows(_IMPORTED_ROWS))
        upload = {"file": ("large.jsonl", rows)}
        job = admin.post("/api/imports", data={"use": "evidence"}, files=upload).json()["job"]
        while not admin.get(f"/api/jobs/{job}").json()["progress"]:
            time.sleep(1)
        with ThreadPoolExecutor(ANALYSTS) as pool:
            shifts = [pool.submit(_work, server, 1 + n, stop) for n in range(ANALYSTS)]
            try:
                time.sleep(_LOAD_SECONDS / 2)
                first_verdict, pasted = _time_first_verdict(admin, articles()[1])
                wait_for_job(admin, pasted)
                # What follows a paste, such as learning trust, is part of the load.
                time.sleep(_LOAD_SECONDS / 2)
            finally:
                stop.set()
        went_ahead = job_state(admin, job) == "running"
        times: dict[str, list[float]] = defaultdict(list)
        for name, seconds in chain.from_iterable(shift.result() for shift in shifts):
            times[name].append(seconds)
        for name in [*PAGES, "Override"]:
            most = 1000 if name in PAGES else None
            yield slowest(f"{name} with {ANALYSTS} analysts and an import", times[name], most)
        yield Figure("Errors under that load", len(times["Error"]), most=0)
        yield Figure("First verdict of an article under that load", first_verdict, "{:.1f} s")
        yield Figure("Articles checked ahead of the import", went_ahead, least=1)
        yield Figure("Web process under that load", server.peaks["web"], "{:.0f} MB", most=300)
        yield Figure("Worker under that load", server.peaks["worker"], "{:.0f} MB", most=4096)


def _warm_up(client: httpx.Client) -> None:
    for path in PAGES.values():
        client.get(path(random.Random(0)))
    wait_for_job(client, client.post("/api/cau/1/check").json()["job"])


def _timed(client: httpx.Client, path: str) -> float:
    began = time.perf_counter()
    client.get(path)
    return time.perf_counter() - began


def _work(server: Server, person: int, stop: Event) -> list[tuple[str, float]]:
    """One analyst's shift. As in a browser, each page keeps its websockets open."""
    client, chance, times = server.client(person), random.Random(person), []
    headers = {"Cookie": f"sessionid={server.sessions[person]}", "Origin": server.address}
    stop.wait(chance.uniform(0, _THINKING[1]))
    while not stop.is_set():
        name = chance.choice([*PAGES, "CAU page"])
        path = PAGES[name](chance)
        try:
            times.append((name, _timed(client, path)))
            with ExitStack() as sockets:
                for stream in [f"/user/{person + 1}", *([path] if name == "CAU page" else [])]:
                    address = f"ws{server.address.removeprefix('http')}/ws{stream}"
                    sockets.enter_context(connect(address, additional_headers=headers, proxy=None))
                if name == "CAU page" and chance.random() < _OVERRIDING:
                    times += [("Override", seconds) for seconds in _override(client, path)]
                stop.wait(chance.uniform(*_THINKING))
        except Exception as error:
            print(f"{path}: {error!r}")
            times.append(("Error", 0.0))
    return times


def _override(client: httpx.Client, path: str) -> Iterator[float]:
    for exhibit in client.get(f"/api{path}").json()["evidence"][:1]:
        began = time.perf_counter()
        change = {"passage": exhibit["passage"], "stance": "contradict", "reason": "Read again."}
        client.post(f"/api{path}/stance", json=change)
        client.get(path)
        yield time.perf_counter() - began


def _time_first_verdict(client: httpx.Client, text: str) -> tuple[float, int]:
    """The seconds, and the job."""
    began, pasted = time.perf_counter(), paste(client, text)
    events = f"/api/events/job/{pasted['job']}"
    while not any("verdict" in event["data"] for event in client.get(events).json()):
        job_state(client, pasted["job"])
        time.sleep(0.2)
    return time.perf_counter() - began, pasted["job"]
