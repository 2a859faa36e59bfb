"""Every route, as an outsider and as each role."""

import pytest
from django.urls import URLResolver, get_resolver, resolve

from workspace.accounts.actions import issue_token
from workspace.accounts.actors import CommandLine
from workspace.audit.models import AuditEntry

ROLES = ["analyst", "supervisor", "admin"]
OPEN_TO_ALL = {"setup", "sign-in", "sign-out", "language"}
ROUTES = {
    "analyst": """
        GET /  GET /check  GET /documents  GET /documents/{document}  GET /cau/{cau}
        GET /library  GET /sources  GET /jobs/{job}  GET /screenshots/0
        GET /api/schema  GET /api/events/cau/{cau}
        GET /api/cau  GET /api/cau/{cau}  GET /api/cau/{cau}/snapshots  POST /api/cau
        POST /api/cau/{cau}/decision  POST /api/cau/{cau}/stance  POST /api/cau/{cau}/wording
        POST /api/cau/{cau}/operator  POST /api/cau/{cau}/operator/remove
        POST /api/cau/{cau}/dismiss  POST /api/cau/{cau}/restore  POST /api/cau/{cau}/check
        GET /api/documents  GET /api/documents/{document}  POST /api/documents
        POST /api/documents/{document}/check
        GET /api/jobs  GET /api/jobs/{job}  POST /api/jobs/{job}/cancel  POST /api/jobs/{job}/retry
        GET /api/sources  GET /api/sources/{source}
    """,
    "supervisor": "GET /audit  GET /api/audit  GET /api/audit/1",
    "admin": """
        GET /people  GET /api/users  GET /api/users/{user}  POST /api/users
        POST /api/users/{user}/tokens
        POST /api/sources  PUT /api/sources/{source}  POST /api/sources/trust
        POST /api/imports  POST /api/imports/example
        POST /api/documents/{document}/retract  POST /api/documents/{document}/restore
    """,
}


def routes(**ids):
    for role, table in ROUTES.items():
        words = table.format(**ids).split()
        for method, path in zip(words[::2], words[1::2], strict=True):
            yield role, method, path


def route_names(patterns):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from route_names(pattern.url_patterns)
        else:
            yield pattern.name


def test_the_table_covers_every_route():
    ids = dict.fromkeys(["cau", "document", "job", "source", "user"], 1)
    covered = {resolve(path).url_name for _, _, path in routes(**ids)}
    assert covered | OPEN_TO_ALL == set(route_names(get_resolver().url_patterns))


def test_each_route_admits_its_role_and_those_above(cau, client_for, analyst, supervisor, admin):
    ids = {
        "cau": cau.pk,
        "document": cau.document_id,
        "job": cau.document.jobs.get().pk,
        "source": cau.document.source_id,
        "user": analyst.pk,
    }
    for needed, method, path in routes(**ids):
        outsider = client_for(None).generic(method, path)
        assert outsider.status_code == (401 if path.startswith("/api/") else 302), path
        for user in (analyst, supervisor, admin):
            entries = AuditEntry.objects.count()
            status = client_for(user).generic(method, path).status_code
            if ROLES.index(user.role) < ROLES.index(needed):
                assert (status, AuditEntry.objects.count()) == (403, entries), (user, path)
            elif method == "GET":
                assert status == (404 if "screenshots" in path else 200), (user, path)
            else:
                assert status in (200, 201, 202, 400, 409), (user, path)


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
