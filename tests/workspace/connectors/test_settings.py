import pytest

from tests.stand_ins import KEY
from workspace.accounts.models import User
from workspace.accounts.tokens import make_setup_key
from workspace.audit.models import AuditEntry
from workspace.connectors.models import AllowedHost, Connector

BRAVE = "/api/connectors/brave"
ADMIN = {"username": "ada", "password": "harbour lights 71", "password_again": "harbour lights 71"}


def test_all_are_off_to_begin_with(root):
    assert [connector["is_on"] for connector in root.get("/api/connectors").json()] == [False] * 5


def test_a_key_is_never_shown_or_logged(root):
    replies = [root.patch(BRAVE, {"is_on": True, "key": key}) for key in (f"{KEY}-old", KEY)]
    replies += map(root.get, [BRAVE, "/api/connectors", "/connectors", "/api/audit"])
    assert Connector.objects.get().key == KEY
    assert all(reply.status_code == 200 and KEY not in reply.text for reply in replies)
    assert KEY not in str(list(AuditEntry.objects.values()))
    assert AuditEntry.objects.order_by("number").last().after["key_replaced"]
    assert root.delete(BRAVE).status_code == 204
    assert (Connector.objects.get().key, Connector.objects.get().is_on) == ("", False)


def test_a_saved_key_cannot_be_pointed_at_another_address(root):
    root.patch(BRAVE, {"is_on": True, "key": KEY})
    moved = {"address": "https://other.example/search"}
    assert "needs it again" in root.patch(BRAVE, moved).json()["detail"]
    assert root.patch(BRAVE, moved | {"is_on": False}).json()["has_key"] is False


@pytest.mark.parametrize(
    ("name", "given", "advice"),
    [
        ("searxng", {}, "Give its address"),
        ("searxng", {"address": "searx"}, "not a web address"),
        ("brave", {"key": "two words"}, "Paste it again"),
        ("fact_checks", {"key": KEY, "address": f"https://api.example/?key={KEY}"}, "query"),
        ("wikipedia", {}, "can reach you"),
        ("wikipedia", {"contact": "편집국"}, "Latin letters"),
    ],
)
def test_a_connector_that_could_not_work_is_not_turned_on(root, name, given, advice):
    refusal = root.patch(f"/api/connectors/{name}", {"is_on": True, **given})
    assert (refusal.status_code, advice in refusal.json()["detail"]) == (400, True)
    assert not Connector.objects.exists()


@pytest.mark.parametrize(
    ("typed", "host"),
    [
        ("Searx.Internal", "searx.internal"),
        ("http://10.0.0.5:8080/search", "10.0.0.5:8080"),
        ("[fd00::1]:80", "[fd00::1]:80"),
        ("*.internal", None),
        ("two words", None),
    ],
)
def test_an_allowed_host_is_kept_as_the_door_meets_it(root, typed, host):
    assert root.post("/api/allowed-hosts", {"name": typed}).json().get("name") == host


@pytest.mark.django_db
def test_set_up_offers_wikipedia_and_leaves_it_off_unless_it_is_chosen(client):
    link = f"/setup/{make_setup_key()}"
    assert "Sends the names and key words of each claim" in client.get(link).text
    assert client.post(link, ADMIN | {"contact": "desk@news.example"}).status_code == 302
    assert not Connector.objects.exists()


@pytest.mark.django_db
def test_set_up_turns_wikipedia_on_or_does_nothing_at_all(client):
    link, chosen = f"/setup/{make_setup_key()}", ADMIN | {"wikipedia": "on"}
    assert "can reach you" in client.post(link, chosen).text
    assert not User.objects.exists()
    assert client.post(link, chosen | {"contact": "desk@news.example"}).status_code == 302
    connector = Connector.objects.get(is_on=True)
    assert connector.address == "https://{language}.wikipedia.org/w/api.php"
    assert not AllowedHost.objects.exists()
    assert AuditEntry.objects.get(action="connector.changed").actor == "ada"
