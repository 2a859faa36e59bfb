"""Every route, as an outsider and as each role."""

from pathlib import Path

import pytest
import yaml
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from workspace.accounts.actions import issue_token
from workspace.accounts.actors import CommandLine
from workspace.audit.models import AuditEntry

ROLES = ["analyst", "supervisor", "admin"]
METHODS = ["get", "post", "put", "patch", "delete"]
ENTRANCES = ["setup", "invitation", "sign-in", "mfa_authenticate", "oidc-start", "oidc-callback"]
OPEN_TO_ALL = {*ENTRANCES, "sign-out", "language"}


def routes(**ids):
    for file in sorted(Path(__file__).with_name("routes").glob("*.yaml")):
        for role, table in yaml.safe_load(file.read_text()).items():
            words = table.format(**ids).split()
            for method, path in zip(words[::2], words[1::2], strict=True):
                yield role, method, path


def calls(patterns):
    """Each route's name, with each method that it has for the API, and GET for a page."""
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from calls(pattern.url_patterns)
        elif view := getattr(pattern.callback, "cls", None):
            own = [name for name in METHODS if hasattr(view, name)]
            methods = set(getattr(pattern.callback, "actions", own)) & set(METHODS)
            yield from ((pattern.name, method.upper()) for method in methods)
        else:
            yield pattern.name, "GET"


def test_the_table_covers_every_route():
    ids = dict.fromkeys(
        ["cau", "decision", "document", "job", "passage", "rating", "source", "user"], 1
    )
    covered = {(resolve(path).url_name, method) for _, method, path in routes(**ids)}
    assert covered == {
        call for call in calls(get_resolver().url_patterns) if call[0] not in OPEN_TO_ALL
    }


def test_each_route_admits_its_role_and_those_above(
    cau, decide, client_for, analyst, colleague, supervisor, admin
):
    ids = {
        "cau": cau.pk,
        "decision": decide(cau).split("/")[-1],
        "document": cau.document_id,
        "job": cau.document.jobs.get(kind="read_document").pk,
        "passage": cau.edges.get().passages.get().pk,
        "rating": cau.decisions.get().rating_id,
        "source": cau.document.source_id,
        "user": colleague.pk,
    }
    clients = {user: client_for(user) for user in (analyst, supervisor, admin)}
    for needed, method, path in routes(**ids):
        outsider = client_for(None).generic(method, path)
        is_call = path.startswith("/api/") and path != "/api/docs"
        assert outsider.status_code == (401 if is_call else 302), path
        assert is_call or outsider.url.startswith("/sign-in"), path
        for user, client in clients.items():
            with transaction.atomic():
                entries = AuditEntry.objects.count()
                status = client.generic(method, path).status_code
                if ROLES.index(user.role) < ROLES.index(needed):
                    assert (status, AuditEntry.objects.count()) == (403, entries), (user, path)
                elif "0" in path.split("/"):
                    assert status in (400, 404), (user, path)
                elif method == "GET":
                    assert status in (200, 302), (user, path)
                else:
                    assert status in (200, 201, 202, 204, 400, 409), (user, path)
                transaction.set_rollback(True)


@pytest.mark.parametrize("use", ["evidence", "both"])
def test_only_an_admin_adds_evidence(api, use):
    assert api.post("/api/documents", {"text": "Taxes rose.", "use": use}).status_code == 403


def test_a_token_works_until_its_holder_is_deactivated(client, analyst):
    headers = {"Authorization": f"Token {issue_token(analyst, actor=CommandLine())}"}
    assert client.get("/api/cau/", headers=headers).json()["results"] == []
    assert client.get("/api/cau", headers={"Authorization": "Token wrong"}).status_code == 401
    analyst.is_active = False
    analyst.save()
    assert client.get("/api/cau", headers=headers).status_code == 401


def test_a_signed_in_browser_needs_the_csrf_token(api):
    api.handler.enforce_csrf_checks = True
    assert api.post("/api/documents", {"text": "Taxes rose."}).status_code == 403


def test_an_admins_import_is_not_shown_to_an_analyst(api, client_for, admin):
    job = client_for(admin).post("/api/imports/example").json()["job"]
    for path in (f"/api/jobs/{job}", f"/jobs/{job}", f"/api/events/job/{job}"):
        assert api.get(path).status_code == 404
    assert api.post(f"/api/jobs/{job}/cancel").status_code == 404
