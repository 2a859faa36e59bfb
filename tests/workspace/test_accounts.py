import io
import re
import stat

import pytest
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command

from workspace.accounts.models import ApiToken, User
from workspace.accounts.tokens import make_setup_key
from workspace.audit.models import AuditEntry
from workspace.keys import read_key

pytestmark = pytest.mark.django_db

PASSWORD = "harbour lights 71"
FIRST_ADMIN = {"username": "ada", "password": PASSWORD, "password_again": PASSWORD}


def test_the_setup_link_makes_one_admin_and_then_closes(client):
    link = f"/setup/{make_setup_key()}"
    assert client.post(link, FIRST_ADMIN).status_code == 302
    assert client.get("/people").status_code == 200
    assert client.post(link, FIRST_ADMIN | {"username": "eve"}).status_code == 410
    assert [user.username for user in User.objects.all()] == ["ada"]


def test_a_guessed_setup_link_makes_nobody(client):
    assert client.post(f"/setup/{make_setup_key()}x", FIRST_ADMIN).status_code == 410
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"password": "password", "password_again": "password"}, "too common"),
        ({"password_again": "something else 71"}, "passwords differ"),
        ({"username": "command line"}, "valid username"),
    ],
)
def test_setup_says_what_is_wrong(client, fields, message):
    response = client.post(f"/setup/{make_setup_key()}", FIRST_ADMIN | fields)
    assert message in response.text
    assert not User.objects.exists()


def test_adduser_ends_with_a_token_that_is_not_stored(client, capsys):
    call_command("adduser", "bot", "--role", "analyst", "--token")
    key = capsys.readouterr().out.splitlines()[-1]
    assert client.get("/api/cau", headers={"Authorization": f"Token {key}"}).status_code == 200
    assert key not in str([*ApiToken.objects.values(), *AuditEntry.objects.values()])
    assert not User.objects.get().has_usable_password()


def test_passwords_can_be_piped_in_and_changed_on_the_record(client, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"an earlier one 12\n{PASSWORD}\n"))
    call_command("adduser", "sam", "--role", "supervisor")
    call_command("changepassword", "sam")
    assert client.login(username="sam", password=PASSWORD)
    assert AuditEntry.objects.order_by("number").last().action == "user.password_set"


def test_adduser_refuses_a_name_that_is_taken(analyst):
    with pytest.raises(CommandError, match="already someone called"):
        call_command("adduser", "ANA", "--role", "admin", "--token")


def test_createsuperuser_makes_nobody():
    with pytest.raises(CommandError, match="adduser NAME --role admin"):
        call_command("createsuperuser", "--noinput", "--username", "root")
    assert not User.objects.exists()


def test_the_api_reference_is_served_from_here_to_those_signed_in(client, api):
    assert client.get("/api/docs").status_code == 302
    files = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(.+?)"', api.get("/api/docs").text)
    assert any("swagger-ui-bundle" in file for file in files)
    assert all(finders.find(file.removeprefix("/static/")) for file in files)


def test_a_key_is_made_once_and_only_its_owner_can_read_it(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAIM_WORKSPACE_HOME", str(tmp_path))
    assert read_key("audit") == read_key("audit") != read_key("secret")
    assert stat.S_IMODE((tmp_path / "keys" / "audit").stat().st_mode) == 0o600
