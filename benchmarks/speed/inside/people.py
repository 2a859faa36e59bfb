"""The desk's people, and the real work that the large desk's rows are copied from."""

from django.conf import settings
from django.test import Client

from benchmarks.speed.scale import ANALYSTS
from benchmarks.speed.texts import articles
from workspace.accounts.models import Role, User
from workspace.jobs.dispatch import DISPATCHER


def work_on_an_article() -> None:
    admin = _client(User.objects.create(username="admin", role=Role.ADMIN))
    people = [User.objects.create(username=f"ana{n}", role=Role.ANALYST) for n in range(ANALYSTS)]
    analyst = _client(people[0])
    analyst.post("/api/documents", {"text": articles()[0], "source": "post.example"})
    DISPATCHER.work_off()
    decided = analyst.post("/api/cau/1/decision", {"version": "0"}).json()
    admin.post(f"/api/decisions/{decided['decision']['id']}/sign-off")
    DISPATCHER.work_off()


def sign_in() -> list[str]:
    """Each person's session key."""
    clients = map(_client, User.objects.order_by("id"))
    return [client.cookies[settings.SESSION_COOKIE_NAME].value for client in clients]


def _client(user: User) -> Client:
    client = Client(headers={"host": "localhost"})
    client.force_login(user)
    return client
