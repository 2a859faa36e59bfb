import io
import runpy
import socket
import time
from base64 import b32decode
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import oidc_provider_mock
import pytest
import requests
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection
from django.db.models import F
from django.test import Client

from workspace import settings as product_settings
from workspace.accounts import actions
from workspace.accounts.actors import CommandLine
from workspace.accounts.lockout import GUESSES_ALLOWED, WINDOW
from workspace.accounts.models import Guess, Role, User
from workspace.accounts.own_actions import turn_on_totp
from workspace.audit.models import AuditEntry

PASSWORD = "harbour lights 71"
SECRET = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ"
EMAIL = "ana@desk.example"
LOCKED = "too many wrong"


@pytest.fixture
def analyst(db):
    return actions.add_user("ana", Role.ANALYST, PASSWORD, EMAIL, actor=CommandLine())


@pytest.fixture
def next_code(analyst):
    """Turns on two-step sign-in, and gives a code that has not been used."""
    turn_on_totp(SECRET, code_for(SECRET), actor=analyst)
    return code_for(SECRET, seconds_ahead=30)


def code_for(secret, seconds_ahead=0):
    phone = TOTP(b32decode(secret), 6, SHA1(), 30)
    return phone.generate(time.time() + seconds_ahead).decode()


def sign_in(client, password=PASSWORD, username="ana", path="/sign-in", **options):
    return client.post(path, {"username": username, "password": password}, **options)


def who(client):
    return client.get("/api/account").json().get("username")


def guess_wrong(client, times=GUESSES_ALLOWED, username="ana"):
    for _ in range(times):
        assert "is wrong" in sign_in(client, "guess", username).text


@pytest.mark.parametrize(("asked", "given"), [("/account", "/account"), ("//other.example", "/")])
def test_signing_in_leads_back_to_a_page_of_ours(client, analyst, asked, given):
    assert sign_in(client, path=f"/sign-in?next={asked}").url == given
    assert who(client) == "ana"


def test_a_deactivated_person_cannot_sign_in(client, analyst):
    actions.deactivate_user(analyst, actor=CommandLine())
    assert "is wrong" in sign_in(client).text


def test_lock_out_holds_whatever_the_spelling_host_or_cache(client, analyst):
    for spelling in ("ana", "ANA", " Ana ", "ａｎａ", "anA"):
        guess_wrong(client, 1, spelling)
    cache.clear()
    assert LOCKED in sign_in(Client(), headers={"Host": "localhost"}).text
    assert "15 min" in sign_in(client).text
    assert who(client) is None


def test_lock_out_spares_colleagues_and_does_not_tell_who_exists(client, analyst):
    guess_wrong(client, username="nobody")
    assert LOCKED in sign_in(client, username="nobody").text
    assert "nobody" not in str([*Guess.objects.values()])
    assert sign_in(client).status_code == 302


def test_lock_out_ends_by_itself_and_knocking_does_not_prolong_it(client, analyst):
    guess_wrong(client)
    Guess.objects.update(at=F("at") - WINDOW / 2)
    for _ in range(GUESSES_ALLOWED):
        assert LOCKED in sign_in(client).text
    Guess.objects.update(at=F("at") - WINDOW / 2)
    assert sign_in(client).status_code == 302


def test_signing_in_or_a_new_password_starts_the_count_again(client, analyst):
    guess_wrong(client, GUESSES_ALLOWED - 1)
    sign_in(client)
    guess_wrong(client)
    actions.set_password(analyst, PASSWORD, actor=CommandLine())
    assert sign_in(client).status_code == 302


def test_guesses_sent_at_once_do_not_pass_the_limit(committing):
    def was_checked(_):
        try:
            return LOCKED not in sign_in(Client(), "guess").text
        finally:
            connection.close()

    with ThreadPoolExecutor(12) as pool:
        assert sum(pool.map(was_checked, range(12))) <= GUESSES_ALLOWED


def test_a_password_change_keeps_this_session_and_ends_the_others(api, client, analyst):
    sign_in(client)
    change = {"old_password": PASSWORD, "password": "quiet orchard 48"}
    assert api.post("/api/account/password", change).status_code == 200
    assert (who(api), who(client)) == ("ana", None)
    assert sign_in(client, "quiet orchard 48").status_code == 302


@pytest.mark.parametrize(
    ("path", "wrong"),
    [
        ("password", {"old_password": "guess", "password": "quiet orchard 48"}),
        ("totp/off", {"password": "guess"}),
        ("totp/off", {"code": "guess"}),
    ],
)
def test_guesses_from_an_open_session_count_too(api, client, next_code, path, wrong):
    statuses = [api.post(f"/api/account/{path}", wrong).status_code for _ in range(6)]
    assert statuses == [400] * GUESSES_ALLOWED + [403]
    assert LOCKED in sign_in(client).text


def test_totp_is_on_only_once_a_code_confirms_it(api):
    offer = api.get("/api/account/totp").json()
    secret = offer["secret"]
    assert parse_qs(urlsplit(offer["uri"]).query)["secret"] == [secret]

    def confirm(code):
        return api.post("/api/account/totp", {"secret": secret, "code": code})

    assert confirm(code_for(secret, seconds_ahead=300)).status_code == 400
    assert confirm(code_for(secret)).json()["has_totp"]
    assert confirm(code_for(secret)).status_code == 409
    assert secret not in str([*AuditEntry.objects.values()]) + api.get("/account").text


def test_a_code_is_needed_and_works_once(client, next_code):
    assert sign_in(client, path="/sign-in?next=/account").url == "/sign-in/code"
    assert who(client) is None
    assert client.post("/sign-in/code", {"code": next_code}).url == "/account"
    assert who(client) == "ana"

    cache.clear()
    sign_in(other := Client())
    assert "has been used" in other.post("/sign-in/code", {"code": next_code}).text


def test_a_code_alone_is_not_enough(client, next_code):
    assert client.post("/sign-in/code", {"code": next_code}).url == "/sign-in"


def test_the_right_password_buys_no_more_guesses_at_the_code(client, next_code):
    for _ in range(GUESSES_ALLOWED):
        sign_in(client)
        assert "is wrong" in client.post("/sign-in/code", {"code": "틀림"}).text
    assert LOCKED in client.post("/sign-in/code", {"code": next_code}).text


def test_deactivation_stops_a_sign_in_that_is_half_done(client, analyst, next_code):
    sign_in(client)
    actions.deactivate_user(analyst, actor=CommandLine())
    assert client.post("/sign-in/code", {"code": next_code}).url == "/sign-in"


def test_a_password_link_does_not_skip_the_code(client, analyst, next_code):
    link = f"/invitation/{actions.issue_invitation(analyst, actor=CommandLine())}"
    client.post(link, {"password": PASSWORD, "password_again": PASSWORD})
    assert who(client) is None
    client.post("/sign-in/code", {"code": next_code})
    assert who(client) == "ana"


@pytest.mark.parametrize("proof", ["password", "code"])
def test_turning_totp_off_takes_a_password_or_a_code(api, next_code, proof):
    assert api.post("/api/account/totp/off").status_code == 400
    given = {proof: PASSWORD if proof == "password" else next_code}
    assert api.post("/api/account/totp/off", given).json()["has_totp"] is False


def test_an_admin_turns_off_totp_for_a_lost_phone(client, client_for, admin, analyst, next_code):
    assert client_for(admin).delete(f"/api/users/{analyst.pk}/totp").json()["has_totp"] is False
    assert sign_in(client).url == "/"
    assert AuditEntry.objects.get(action="user.totp_disabled").actor == "ada"


def test_changepassword_turns_off_totp_only_if_asked(client, next_code, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{PASSWORD}\n" * 2))
    call_command("changepassword", "ana")
    assert sign_in(client).url == "/sign-in/code"
    call_command("changepassword", "ana", "--reset-totp")
    assert sign_in(client).url == "/"


@pytest.fixture(scope="module")
def issuer():
    with oidc_provider_mock.run_server_in_thread() as server:
        yield f"http://localhost:{server.server_port}"


@pytest.fixture
def configure(monkeypatch, settings):
    """Reads the product's settings again, with these CLAIM_WORKSPACE_OIDC_* variables."""

    def configure(**variables):
        for name, value in ({"CLIENT_ID": "desk", "CLIENT_SECRET": "hush"} | variables).items():
            monkeypatch.setenv(f"CLAIM_WORKSPACE_OIDC_{name}", value)
        read = runpy.run_path(product_settings.__file__)
        settings.SOCIALACCOUNT_PROVIDERS = read["SOCIALACCOUNT_PROVIDERS"]
        settings.CONTENT_SECURITY_POLICY = read["CONTENT_SECURITY_POLICY"]

    return configure


@pytest.fixture
def visit_provider(client, analyst, issuer, configure):
    """Signs in at the provider, and gives the address that it sends the browser back to."""
    configure(ISSUER=issuer)

    def visit(subject="ana-1", action="allow", **claims):
        claims = {"email": EMAIL.upper(), "email_verified": True} | claims
        requests.put(f"{issuer}/users/{subject}", json=claims).raise_for_status()
        there = client.post("/sign-in/oidc", {"next": "/account"}).url
        answer = {"sub": subject, "action": action}
        return requests.post(there, answer, allow_redirects=False).headers["Location"]

    return visit


def test_oidc_signs_in_the_person_with_that_address_and_links_them_once(client, visit_provider):
    for _ in range(2):
        client.logout()
        assert client.get(visit_provider()).url == "/account"
        assert who(client) == "ana"
    assert AuditEntry.objects.get(action="user.identity_linked").after["subject"] == "ana-1"
    assert client.login(username="ana", password=PASSWORD)


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"email_verified": False}, "has not verified"),
        ({"email_verified": "false"}, "has not verified"),
        ({"email": ""}, "has not verified"),
        ({"email": "new@desk.example", "preferred_username": "ana"}, "No active account"),
        ({"action": "deny"}, "cancelled"),
    ],
)
def test_oidc_lets_in_nobody_else(client, visit_provider, claims, cause):
    assert cause in client.get(visit_provider(**claims)).text
    assert (who(client), User.objects.count()) == (None, 1)


def test_oidc_refuses_a_deactivated_person(client, analyst, visit_provider):
    actions.deactivate_user(analyst, actor=CommandLine())
    assert "No active account" in client.get(visit_provider()).text


def test_oidc_refuses_the_next_owner_of_an_address(client, analyst, visit_provider):
    client.get(visit_provider())
    client.logout()
    assert "linked to someone else" in client.get(visit_provider("newcomer")).text
    for email in ("", EMAIL):
        actions.change_user(analyst, Role.ANALYST, email, actor=CommandLine())
    assert client.get(visit_provider("newcomer")).url == "/account"


def test_oidc_ends_only_in_the_browser_that_began_it(visit_provider):
    assert Client().get(visit_provider()).status_code == 400


def test_oidc_still_asks_for_the_code(client, visit_provider, next_code):
    assert client.get(visit_provider()).url == "/sign-in/code"
    assert who(client) is None
    assert client.post("/sign-in/code", {"code": next_code}).url == "/account"


def test_oidc_uses_pkce_and_the_public_address(client, visit_provider, settings):
    settings.PUBLIC_URL = "https://desk.example"
    asked = parse_qs(urlsplit(client.post("/sign-in/oidc").url).query)
    assert asked["redirect_uri"] == ["https://desk.example/sign-in/oidc/callback"]
    assert asked["code_challenge_method"] == ["S256"]


def test_the_sign_in_page_offers_the_provider_and_may_post_to_it(client, db, configure):
    assert "Continue with" not in client.get("/sign-in").text
    assert client.post("/sign-in/oidc").status_code == 404
    configure(ISSUER="https://id.example/realms/desk", ORIGINS="https://door.example", NAME="Staff")
    page = client.get("/sign-in")
    assert "Continue with Staff" in page.text
    policy = dict(part.split(maxsplit=1) for part in page["Content-Security-Policy"].split(";"))
    allowed = set(policy["form-action"].split())
    assert allowed == {"'self'", "https://id.example", "https://door.example"}


def test_an_unreachable_provider_gives_a_clear_page(client, db, configure):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        configure(ISSUER=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        response = client.post("/sign-in/oidc")
    assert response.status_code == 502
    assert "could not be reached" in response.text


def test_a_provider_that_fails_halfway_gives_a_clear_page(client, visit_provider):
    assert client.get(visit_provider().replace("code=", "code=x")).status_code == 502


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({}, "Also set CLAIM_WORKSPACE_OIDC_ISSUER"),
        ({"ISSUER": "http://id.example"}, "not an https:// address"),
        ({"ISSUER": "id.example"}, "not an https:// address"),
    ],
)
def test_a_wrong_oidc_setting_stops_the_start(configure, variables, advice):
    with pytest.raises(SystemExit, match=advice):
        configure(**variables)
