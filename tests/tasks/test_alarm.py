import asyncio

from bot.tasks.background import Alarm


async def test_an_alarm_that_the_machine_slept_through_rings_when_it_is_next_set():
    rang = asyncio.Event()
    alarm = Alarm(rang.set)
    alarm.set(now=0, delay=3600)
    alarm.set(now=8 * 3600, delay=120)
    assert await asyncio.wait_for(rang.wait(), 30)
