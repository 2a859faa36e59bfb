from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from claims.errors import Conflict
from workspace.accounts import actions
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import ApiToken, Invitation, Role, User
from workspace.accounts.own_actions import accept_invitation
from workspace.audit.models import AuditEntry

PASSWORD = "harbour lights 71"
CHOSEN = {"password": PASSWORD, "password_again": PASSWORD}


@pytest.fixture
def boss(client_for, admin):
    return client_for(admin)


@pytest.fixture
def link(boss, analyst):
    return boss.post(f"/api/users/{analyst.pk}/invitation").json()["link"]


@pytest.fixture
def token(boss, analyst):
    return boss.post(f"/api/users/{analyst.pk}/tokens", {"name": "Nightly import"}).json()


def status_with(client, token):
    headers = {"Authorization": f"Token {token['token']}"}
    return client.get("/api/account", headers=headers).status_code


def history():
    return list(AuditEntry.objects.order_by("number").values_list("actor", "action"))


def test_an_invited_person_sets_their_own_password_once(boss, client):
    link = boss.post("/api/users", {"username": "noor", "role": "analyst"}).json()["link"]
    kept = str([*Invitation.objects.values(), *AuditEntry.objects.values()])
    assert link.rpartition("/")[2] not in kept + boss.get("/people").text
    assert client.post(link, CHOSEN).status_code == 302
    assert client.get("/api/account").json()["username"] == "noor"
    assert client.post(link, CHOSEN).status_code == 410
    assert client.login(username="noor", password=PASSWORD)
    assert history() == [
        ("ada", "user.added"),
        ("ada", "user.invited"),
        ("noor", "user.password_set"),
    ]


def test_a_person_added_with_a_password_gets_no_link(boss, client):
    person = {"username": "noor", "role": "analyst", "password": PASSWORD}
    assert boss.post("/api/users", person | {"password": "password"}).status_code == 400
    assert boss.post("/api/users", person).json()["link"] is None
    assert client.login(username="noor", password=PASSWORD)


def test_a_weak_password_does_not_use_up_the_link(client, link):
    assert "too common" in client.post(link, dict.fromkeys(CHOSEN, "password")).text
    assert client.post(link, CHOSEN).status_code == 302


def test_a_link_ends_when_it_is_replaced_or_grows_old(boss, client, analyst, link):
    newer = boss.post(f"/api/users/{analyst.pk}/invitation").json()["link"]
    assert (client.get(link).status_code, client.get(newer).status_code) == (410, 200)
    Invitation.objects.update(expires_at=timezone.now())
    assert client.get(newer).status_code == 410


def test_two_requests_that_both_found_the_link_open_set_one_password(analyst, link):
    key = link.rpartition("/")[2]
    accept_invitation(key, PASSWORD, actor=analyst)
    with pytest.raises(Conflict):
        accept_invitation(key, "another one 72", actor=analyst)


def test_a_reset_ends_the_old_sessions(api, client, link):
    assert api.get("/api/account").status_code == 200
    client.post(link, CHOSEN)
    assert api.get("/api/account").status_code == 401


def test_a_link_uses_the_public_address(boss, analyst, settings):
    settings.PUBLIC_URL = "https://desk.example"
    link = boss.post(f"/api/users/{analyst.pk}/invitation").json()["link"]
    assert link.startswith("https://desk.example/invitation/")


def test_a_change_of_role_and_address_applies_at_once_and_is_recorded(boss, api, analyst):
    details = {"role": "admin", "email": "Ana@Desk.example"}
    assert boss.put(f"/api/users/{analyst.pk}", details).json()["email"] == "ana@desk.example"
    assert api.get("/people").status_code == 200
    entry = AuditEntry.objects.get(action="user.changed")
    assert entry.before == {"role": "analyst"}
    assert entry.after == {"role": "admin", "email": "ana@desk.example"}


def test_two_people_cannot_share_an_address(boss, analyst):
    details = {"role": "analyst", "email": "desk@desk.example"}
    assert boss.post("/api/users", details | {"username": "noor"}).status_code == 201
    details["email"] = "DESK@desk.example"
    assert boss.put(f"/api/users/{analyst.pk}", details).status_code == 409
    assert boss.post("/api/users", details | {"username": "omar"}).status_code == 409


def test_deactivation_ends_sessions_tokens_and_links_for_good(
    boss, api, client, client_for, analyst, link, token
):
    unused_session = client_for(analyst)
    person = f"/api/users/{analyst.pk}"
    assert not boss.post(f"{person}/deactivate", {"reason": "Left."}).json()["is_active"]
    assert api.get("/api/account").status_code == status_with(client, token) == 401
    for refused in ("invitation", "tokens", "deactivate"):
        assert boss.post(f"{person}/{refused}").status_code == 409

    assert boss.post(f"{person}/reactivate").json()["is_active"]
    assert unused_session.get("/api/account").status_code == status_with(client, token) == 401
    assert client.get(link).status_code == 410
    assert AuditEntry.objects.get(action="user.deactivated").reason == "Left."


def test_the_last_active_admin_stays(boss, admin):
    other = User.objects.create(username="omar", role=Role.ADMIN, is_active=False)
    assert boss.post(f"/api/users/{admin.pk}/deactivate").status_code == 409
    assert boss.put(f"/api/users/{admin.pk}", {"role": "analyst"}).status_code == 409
    boss.post(f"/api/users/{other.pk}/reactivate")
    assert boss.put(f"/api/users/{admin.pk}", {"role": "analyst"}).json()["role"] == "analyst"


def test_two_admins_cannot_deactivate_each_other_at_once(admin):
    other = User.objects.create(username="omar", role=Role.ADMIN)
    as_loaded_earlier = User.objects.get(pk=other.pk)
    actions.deactivate_user(other, actor=admin)
    with pytest.raises(Conflict, match="last active admin"):
        actions.deactivate_user(admin, actor=as_loaded_earlier)


def test_an_admin_cannot_skip_their_own_password(boss, admin):
    for response in (
        boss.post(f"/api/users/{admin.pk}/invitation"),
        boss.delete(f"/api/users/{admin.pk}/totp"),
    ):
        assert "your own account" in response.json()["detail"]


def test_a_token_is_listed_with_its_last_use_until_it_is_revoked(boss, client, token):
    assert token["last_used_at"] is None
    assert status_with(client, token) == 200
    [listed] = boss.get("/api/tokens").json()["results"]
    assert (listed["name"], listed["username"]) == ("Nightly import", "ana")
    assert listed["last_used_at"]
    assert token["token"] not in str(listed) + boss.get("/people").text

    assert boss.delete(f"/api/tokens/{token['id']}").status_code == 200
    assert status_with(client, token) == 401
    assert AuditEntry.objects.get(action="user.token_revoked").before["name"] == "Nightly import"


@pytest.mark.parametrize(("seconds_ago", "is_rewritten"), [(5, False), (120, True)])
def test_last_use_is_kept_to_the_minute(client, token, seconds_ago, is_rewritten):
    earlier = timezone.now() - timedelta(seconds=seconds_ago)
    ApiToken.objects.update(last_used_at=earlier)
    status_with(client, token)
    assert (ApiToken.objects.get().last_used_at > earlier) == is_rewritten


def test_anyone_sees_the_names_and_roles_of_active_colleagues(api, analyst, colleague):
    actions.deactivate_user(colleague, actor=CommandLine())
    assert api.get("/api/colleagues").json()["results"] == [
        {"id": analyst.pk, "username": "ana", "role": "analyst"}
    ]


@pytest.mark.parametrize("path", ["/people", "/api/users", "/api/tokens", "/api/colleagues"])
def test_more_people_cost_no_more_queries(boss, token, path):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert boss.get(path).status_code == 200
        return len(captured)

    before = queries()
    for name in ("noor", "omar"):
        user, _ = actions.invite_user(name, Role.ANALYST, "", actor=CommandLine())
        actions.issue_token(user, actor=CommandLine())
    assert queries() == before
