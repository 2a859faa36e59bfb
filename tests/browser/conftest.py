"""A real server and worker on an empty home, and a real Chromium, shared by the tests in order."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.steps import button, choose_password, launch, wait_for_jobs

# CI also walks through an installed copy on PostgreSQL and Redis, which it names in these.
COMMAND = os.environ.get("WALK_COMMAND")
SERVICES = {name: os.environ.get(f"WALK_{name}", "") for name in ("DATABASE_URL", "REDIS_URL")}

_PATIENCE_MS = 120_000  # The worker's first job loads every model.
# A page shows its buttons before its scripts have run, and only a test clicks that soon.
_NO_EARLY_CLICKS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body { pointer-events: none }");
  document.adoptedStyleSheets.push(sheet);
  addEventListener("DOMContentLoaded", () => sheet.replaceSync(""));
}"""


@dataclass
class Server:
    process: subprocess.Popen
    address: str
    setup_link: str
    log: Path
    run: object


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with _serving(tmp_path_factory.mktemp("walk"), SERVICES) as server:
        yield server


@pytest.fixture
def new_desk(tmp_path):
    """A second server, for a test that needs the first run and an empty library to itself."""
    with _serving(tmp_path, dict.fromkeys(SERVICES, "")) as server:
        yield server


@contextmanager
def _serving(folder, services):
    command = [COMMAND] if COMMAND else [sys.executable, Path(__file__).parents[2] / "manage.py"]
    environment = os.environ | services | {"CLAIM_WORKSPACE_HOME": str(folder / "home")}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    place = {"env": environment, "cwd": folder, "text": True}

    def run(*arguments):
        return subprocess.run([*command, *arguments], capture_output=True, **place)

    log = folder / "server.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [*command, "serve", "--port", "0"], stdout=subprocess.PIPE, stderr=errors, **place
        ) as process,
    ):
        try:
            links = (
                re.search(r"(http://127\.0\.0\.1:\d+)/setup/\S+", line) for line in process.stdout
            )
            link = next(filter(None, links), None)
            assert link, log.read_text()
            yield Server(process, link[1], link[0], log, run)
        finally:
            process.terminate()


@pytest.fixture(scope="package")
def open_page(server):
    """Opens a page in a browser profile of its own. Any script or policy error fails the tests."""
    errors = []

    def note(message):
        # A refused request is logged too, and the tests make some on purpose.
        if message.type == "error" and not re.search("status of 4(00|03|09|10)", message.text):
            errors.append(message.text)

    def open_page():
        context = browser.new_context(
            base_url=server.address, viewport={"width": 1440, "height": 900}
        )
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_NO_EARLY_CLICKS)
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield open_page
        browser.close()
    assert errors == []


@pytest.fixture(scope="package")
def admin(server, open_page):
    page = open_page()
    page.goto(server.setup_link)
    page.get_by_label("Username").fill("ada")
    choose_password(page, "Create admin")
    expect(page.locator(".who")).to_contain_text("ada")
    return page


@pytest.fixture(autouse=True)
def settle(admin):
    """Waits for the desk's jobs, so that no test meets what the one before it left running."""
    settle = partial(wait_for_jobs, lambda path: admin.request.get(path).json())
    settle()
    return settle


@pytest.fixture(scope="package")
def hire(admin, open_page):
    def hire(name, role):
        admin.goto("/people")
        button(admin, "Add a person").click()
        admin.locator("#add-person [name=username]").fill(name)
        admin.locator("#add-person [name=role]").select_option(role)
        button(admin, "Invite").click()
        page = open_page()
        page.goto(admin.locator("#shown-link[open] textarea").input_value())
        choose_password(page, "Set password")
        expect(page.locator(".who")).to_contain_text(name)
        return page

    return hire


@pytest.fixture(scope="package")
def analyst(hire):
    return hire("ana", "analyst")


@pytest.fixture(scope="package")
def colleague(hire):
    return hire("민준", "analyst")


@pytest.fixture(scope="package")
def supervisor(hire):
    return hire("sam", "supervisor")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The walk needs an empty desk, and the look at every page a full one."""
    places = {"test_walk": 0, "test_working_day": 1, "test_every_page": 3}
    own = [at for at, item in enumerate(items) if item.path.parent == Path(__file__).parent]
    ordered = sorted((items[at] for at in own), key=lambda item: places.get(item.path.stem, 2))
    for at, item in zip(own, ordered, strict=True):
        items[at] = item
        item.add_marker(pytest.mark.xdist_group("browser"))
