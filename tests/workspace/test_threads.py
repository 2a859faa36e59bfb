import asyncio
import threading

from asgiref.sync import sync_to_async

from workspace.threads import MOST_IDLE, borrowed_thread


async def request(work=lambda: None):
    async with borrowed_thread():
        await sync_to_async(work)()
        return await sync_to_async(threading.current_thread)()


def test_one_request_after_another_keeps_its_thread():
    assert asyncio.run(request()) is asyncio.run(request())


def test_no_request_waits_for_another_and_only_a_few_threads_are_kept():
    together = threading.Barrier(MOST_IDLE + 3, timeout=30)

    async def burst():
        return await asyncio.gather(*(request(together.wait) for _ in range(together.parties)))

    first, second = asyncio.run(burst()), asyncio.run(burst())
    assert len(set(first)) == together.parties
    assert len(set(first) & set(second)) == MOST_IDLE
