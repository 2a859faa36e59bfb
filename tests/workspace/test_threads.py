import asyncio
import threading

import pytest
from asgiref.sync import sync_to_async

from workspace import threads
from workspace.threads import MOST_IDLE, TURNS, in_turns, on_kept_threads

READ = {"method": "GET", "path": "/", "headers": []}


def ask(application, count, scope=READ):
    """What it sends to so many requests, all made at once."""
    sent = []

    async def send(message):
        sent.append(message)

    async def burst():
        requests = (application(scope, None, send) for _ in range(count))
        await asyncio.wait_for(asyncio.gather(*requests), 20)

    asyncio.run(burst())
    return sent


def test_no_request_waits_for_a_thread_and_a_few_are_kept():
    everyone = threading.Barrier(MOST_IDLE + 3, timeout=20)

    @on_kept_threads
    async def name_thread(scope, receive, send):
        await sync_to_async(everyone.wait)()
        await send(await sync_to_async(threading.current_thread)())

    first, second = (set(ask(name_thread, everyone.parties)) for _ in range(2))
    assert (len(first), len(first & second)) == (everyone.parties, MOST_IDLE)


@pytest.mark.parametrize(
    ("change", "takes_turns"),
    [
        ({}, True),
        ({"method": "POST"}, False),
        ({"path": "/readyz"}, False),
        ({"path": "/static/js/page.js"}, False),
        ({"headers": [(b"content-length", b"9")]}, False),
    ],
)
def test_only_reads_go_a_few_at_a_time(monkeypatch, change, takes_turns):
    monkeypatch.setattr(threads, "_LONGEST_TURN_SECONDS", 60)
    inside = []

    @in_turns
    async def count_company(scope, receive, send):
        inside.append(scope)
        await asyncio.sleep(0.01)
        await send(len(inside))
        inside.pop()

    assert max(ask(count_company, 12, READ | change)) == (TURNS if takes_turns else 12)


@pytest.mark.parametrize(("longest", "has_replied"), [(60, True), (0.01, False)])
def test_a_download_or_a_slow_page_holds_nobody_up(monkeypatch, longest, has_replied):
    monkeypatch.setattr(threads, "_LONGEST_TURN_SECONDS", longest)
    everyone = asyncio.Barrier(2 * TURNS)

    @in_turns
    async def linger(scope, receive, send):
        if has_replied:
            await send("headers")
        await everyone.wait()
        await send("end")

    assert ask(linger, everyone.parties).count("end") == everyone.parties
