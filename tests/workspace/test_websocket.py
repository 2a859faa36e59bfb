import json

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from asgiref.testing import ApplicationCommunicator
from uvicorn.protocols.utils import ClientDisconnected

from claims.limits import MAX_UPLOAD_BYTES
from workspace.accounts.actions import issue_token
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import User
from workspace.asgi import application
from workspace.jobs.models import Kind
from workspace.jobs.queue import start_job
from workspace.live.events import publish


@pytest.fixture
def stream(committing, analyst):
    stream = f"job/{start_job(Kind.LEARN_TRUST, by=analyst.username).pk}"
    for progress in (0.1, 0.2):
        publish([stream], "job", {"progress": progress})
    return stream


def browser(client, origin="http://127.0.0.1:8000"):
    return {"cookie": f"sessionid={client.cookies['sessionid'].value}", "origin": origin}


@async_to_sync
async def listen(stream, headers, *, after=0, frames=1, once_open=None, app=application):
    """The first frames that the server sends."""
    headers = {"host": "127.0.0.1:8000", **headers}
    socket = ApplicationCommunicator(
        app,
        {
            "type": "websocket",
            "path": f"/ws/{stream}",
            "query_string": f"after={after}".encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        },
    )
    await socket.send_input({"type": "websocket.connect"})
    received = [await socket.receive_output(30)]
    if once_open:
        await sync_to_async(once_open)()
    received += [await socket.receive_output(30) for _ in range(frames - 1)]
    await socket.send_input({"type": "websocket.disconnect", "code": 1000})
    await socket.wait(30)
    return [json.loads(frame["text"]) if "text" in frame else frame["type"] for frame in received]


def test_a_client_resumes_after_its_last_number_and_then_hears_new_events(stream, api):
    def finish():
        publish([stream], "job", {"progress": 1})

    opened, *events = listen(stream, browser(api), after=1, frames=3, once_open=finish)
    assert opened == "websocket.accept"
    assert [(event["number"], event["data"]["progress"]) for event in events] == [(2, 0.2), (3, 1)]
    assert api.get(f"/api/events/{stream}?after=1").json() == events


def test_a_token_opens_a_socket(stream, analyst):
    headers = {"authorization": f"Token {issue_token(analyst, actor=CommandLine())}"}
    assert listen(stream, headers) == ["websocket.accept"]


def test_the_wrong_person_page_or_stream_is_refused(stream, api, client_for, colleague):
    for path, headers in [
        (stream, {"origin": "http://127.0.0.1:8000"}),
        (stream, {"authorization": "Token wrong"}),
        (stream, browser(api, origin="http://127.0.0.1:9000")),
        (stream, browser(client_for(colleague))),
        ("cau/1", browser(api)),
        ("audit", browser(api)),
    ]:
        assert listen(path, headers) == ["websocket.close"], (path, headers)


def test_the_socket_closes_when_its_user_is_deactivated(stream, api):
    def deactivate():
        User.objects.update(is_active=False)

    frames = listen(stream, browser(api), after=2, frames=2, once_open=deactivate)
    assert frames == ["websocket.accept", "websocket.close"]


def test_a_page_that_closes_in_mid_event_is_no_fault(stream, api):
    async def closing(scope, receive, send):
        async def fail(message):
            await send(message)
            raise ClientDisconnected

        await application(scope, receive, fail)

    assert len(listen(stream, browser(api), frames=3, app=closing)) == 3


@async_to_sync
async def status_for_length(length):
    headers = [(b"content-length", str(length).encode())]
    scope = {"type": "http", "method": "POST", "path": "/api/imports", "headers": headers}
    return (await ApplicationCommunicator(application, scope).receive_output(30))["status"]


def test_an_outsize_upload_is_refused_before_it_is_read():
    assert status_for_length(MAX_UPLOAD_BYTES + 1) == 413
