from contextlib import ExitStack

import pytest

from evidence.connectors.fact_check_tools import FactCheckTools
from evidence.connectors.service import Service
from evidence.connectors.wikipedia import Wikipedia
from tests import stand_ins
from workspace.jobs.models import Job
from workspace.jobs.runner import finish, take


@pytest.fixture
def run_job(db):
    """Runs that job alone, and none that it starts."""

    def run_job(id):
        job = Job.objects.get(pk=id)
        assert take(job)
        finish(job)

    return run_job


@pytest.fixture
def turn_on(root, library, monkeypatch):
    """Starts a connector's stand-in, and points the connector at it as an admin would."""
    for service in (Service, Wikipedia, FactCheckTools):
        monkeypatch.setattr(service, "INTERVAL", 0)

    def turn_on(name, kind):
        server = servers.enter_context(stand_ins.serving(kind()))
        settings = {
            "is_on": True,
            "address": getattr(server, "address", server.url),
            "key": stand_ins.KEY,
            "contact": "desk@news.example",
            "allow": True,
        }
        assert root.patch(f"/api/connectors/{name}", settings).status_code == 200
        return server

    with ExitStack() as servers:
        yield turn_on


@pytest.fixture
def wikipedia(turn_on):
    server = turn_on("wikipedia", stand_ins.Wikipedia)
    server.articles["en"]["Garnet line"] = (
        "The Garnet line is a railway in Skerrow. It runs from the harbour to the airport.\n\n"
        "== History ==\nBuilding work took six years. The line opened in 2019."
    )
    server.articles["ko"]["나래시"] = (
        "나래시는 항구 도시이다. 주요 산업은 조선업이다.\n\n== 시설 ==\n"
        "정수장이 두 곳 있다. 나래시는 2024년에 노후 수도관 42km를 교체했다."
    )
    return server


@pytest.fixture
def site(root, library):
    """A site that the desk may fetch from, with pasted addresses turned on."""
    with stand_ins.serving(stand_ins.StandIn()) as site:
        assert root.post("/api/allowed-hosts", {"name": site.host}).status_code == 201
        assert root.patch("/api/connectors/pages", {"is_on": True}).status_code == 200
        yield site
