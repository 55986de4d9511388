"""Quitting, for a member who has a run in more than one event."""

from tests.harness.events import Event


async def test_quit_tells_a_race_from_a_round_of_the_annual(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        olga = server.add_member("Olga", manage_events=True)
        annual = await Event.create(server, olga, "annual", [ann, ben])
        race = await Event.race(server, [ann, ben])
        for event in (annual, race):
            await event.play(ann)
            await server.wait(1)  # the run that was opened last comes first

        asked = await server.slash(ann, "questathon quit")

        assert asked.text.index("Your race") < asked.text.index("Your run in round 1")
