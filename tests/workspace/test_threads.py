import asyncio
import threading

from asgiref.sync import sync_to_async

from workspace.threads import MOST_IDLE, TURNS, Threads


async def request(threads, work=lambda: None):
    async with threads.borrowed():
        await sync_to_async(work)()
        return await sync_to_async(threading.current_thread)()


async def together(count, make):
    return await asyncio.wait_for(asyncio.gather(*(make() for _ in range(count))), 30)


def test_one_request_after_another_keeps_its_thread():
    threads = Threads()
    assert asyncio.run(request(threads)) is asyncio.run(request(threads))


def test_no_request_waits_for_a_thread_and_only_a_few_are_kept():
    threads, everyone = Threads(), threading.Barrier(MOST_IDLE + 3, timeout=30)
    first, second = (
        set(asyncio.run(together(everyone.parties, lambda: request(threads, everyone.wait))))
        for _ in range(2)
    )
    assert (len(first), len(first & second)) == (everyone.parties, MOST_IDLE)


def test_only_a_few_have_a_turn_at_once():
    threads, inside = Threads(longest_turn=60), set()

    async def count_company():
        async with threads.turn():
            inside.add(asyncio.current_task())
            await asyncio.sleep(0.01)
            company = len(inside)
            inside.remove(asyncio.current_task())
        return company

    assert max(asyncio.run(together(4 * TURNS, count_company))) == TURNS


def test_long_work_holds_nobody_up():
    threads, everyone = Threads(longest_turn=0.01), asyncio.Barrier(2 * TURNS)

    async def download():
        async with threads.turn():
            return await everyone.wait()

    assert len(set(asyncio.run(together(everyone.parties, download)))) == everyone.parties
