"""Every route, as an outsider and as each role."""

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from workspace.accounts.actions import issue_token
from workspace.accounts.actors import CommandLine
from workspace.audit.models import AuditEntry

ROLES = ["analyst", "supervisor", "admin"]
METHODS = ["get", "post", "put", "patch", "delete"]
ENTRANCES = ["setup", "invitation", "sign-in", "mfa_authenticate", "oidc-start", "oidc-callback"]
OPEN_TO_ALL = {*ENTRANCES, "sign-out", "language"}
ROUTES = {
    "analyst": """
        GET /  GET /next  GET /check  GET /documents  GET /documents/{document}
        GET /cau/{cau}  GET /cau/{cau}/past  GET /decisions  GET /decisions/{decision}
        GET /opinions/0  GET /inbox  GET /account
        GET /library  GET /sources  GET /jobs/{job}  GET /screenshots/0
        GET /api/schema  GET /api/docs  GET /api/events/cau/{cau}
        GET /api/account  PUT /api/account  POST /api/account/password  GET /api/colleagues
        GET /api/account/totp  POST /api/account/totp  POST /api/account/totp/off
        GET /api/queue  POST /api/queue/bulk  GET /api/views  POST /api/views  DELETE /api/views/0
        GET /api/cau  GET /api/cau/{cau}  GET /api/cau/{cau}/snapshots  GET /api/cau/{cau}/past
        POST /api/cau  POST /api/cau/{cau}/wording  POST /api/cau/{cau}/repeat
        POST /api/cau/{cau}/operator  POST /api/cau/{cau}/operator/remove
        POST /api/cau/{cau}/decision  PUT /api/cau/{cau}/draft  POST /api/cau/{cau}/draft/discard
        POST /api/cau/{cau}/stance  POST /api/cau/{cau}/origin  POST /api/cau/{cau}/as-of
        POST /api/cau/{cau}/search  POST /api/cau/{cau}/attach  POST /api/cau/{cau}/reports
        POST /api/cau/{cau}/vote  GET /api/cau/{cau}/comments  POST /api/cau/{cau}/comments
        PUT /api/cau/{cau}/presence  DELETE /api/cau/{cau}/presence
        POST /api/cau/{cau}/dismiss  POST /api/cau/{cau}/restore  POST /api/cau/{cau}/check
        GET /api/passages/{passage}  GET /api/reports/0/file
        GET /api/decisions  GET /api/decisions/{decision}
        GET /api/opinions  GET /api/opinions/0  POST /api/opinions/0/give
        POST /api/opinions/0/cancel  GET /api/notifications  POST /api/notifications/read
        GET /api/desk  GET /api/ratings  GET /api/ratings/{rating}
        GET /api/documents  GET /api/documents/{document}  POST /api/documents
        POST /api/documents/{document}/check
        GET /api/jobs  GET /api/jobs/{job}  POST /api/jobs/{job}/cancel  POST /api/jobs/{job}/retry
        GET /api/sources  GET /api/sources/{source}
    """,
    "supervisor": """
        GET /audit  GET /api/audit  GET /api/audit/1  GET /dashboard  GET /api/dashboard
        GET /api/audit/export/csv  GET /api/audit/checkpoint  POST /api/audit/verify
        POST /api/decisions/{decision}/sign-off  POST /api/decisions/{decision}/return
        POST /api/decisions/{decision}/publish  POST /api/decisions/{decision}/opinions
        POST /api/decisions/{decision}/keep
    """,
    "admin": """
        GET /people  GET /desk  GET /jobs  GET /privacy
        GET /api/users  GET /api/users/{user}  POST /api/users  PUT /api/users/{user}
        POST /api/users/{user}/invitation  POST /api/users/{user}/deactivate
        POST /api/users/{user}/reactivate  DELETE /api/users/{user}/totp
        POST /api/users/{user}/tokens  GET /api/tokens  DELETE /api/tokens/0
        POST /api/privacy/preview  POST /api/privacy/redact  POST /api/privacy/anonymise
        GET /api/privacy/reports  POST /api/privacy/reports/0/remove
        GET /api/privacy/screenshots  POST /api/privacy/screenshots/0/remove
        PUT /api/desk  POST /api/ratings  PUT /api/ratings/{rating}  POST /api/ratings/preset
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
        "job": cau.document.jobs.get().pk,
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
