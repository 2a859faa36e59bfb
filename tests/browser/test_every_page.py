"""Run last, when the desk has something on every page."""

import re
from pathlib import Path

import pytest

from tests.browser.steps import axe_faults


@pytest.fixture(scope="module")
def paths(admin):
    def first(subject, **filters):
        return admin.request.get(f"/api/{subject}", params=filters).json()["results"][0]

    claim = first("cau", q="inspections")
    return f"""
        / /cau/{claim["id"]} /cau/{claim["id"]}/past /cau/{claim["id"]}/report /check /inbox
        /documents /documents/{claim["document"]} /documents/{claim["document"]}/events
        /decisions /decisions/{first("decisions")["id"]} /dashboard /audit /account
        /library /fact-checks /sources /sources/{first("sources")["id"]} /import /exports
        /narratives /narratives/{first("narratives")["id"]}
        /spread /spread/observations /spread/simulate /spread/scenarios
        /people /connectors /desk /jobs /jobs/1 /privacy
    """.split()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(admin, paths, scheme):
    admin.emulate_media(color_scheme=scheme)
    found = {}
    for path in paths:
        assert admin.goto(path).ok, path
        # In light, each dialog's contents are looked at too.
        if scheme == "light":
            admin.evaluate("document.querySelectorAll('dialog').forEach(each => each.show())")
        found |= {(path, rule): nodes for rule, nodes in axe_faults(admin).items()}
    assert found == {}


def test_the_web_process_loaded_no_model_library_and_logged_no_fault(server):
    assert re.findall('Traceback|.*"level": "error".*', server.log.read_text()) == []
    maps = Path(f"/proc/{server.process.pid}/maps")
    if maps.exists():
        assert re.findall("torch|spacy|kiwipiepy|lancedb|openvino", maps.read_text()) == []
