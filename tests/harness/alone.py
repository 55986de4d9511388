"""A member's private game against computers, which is played on its panel alone."""

from random import Random


def id_of(panel):
    return int(panel.button("More")["custom_id"].split(":")[2])


async def play_as(server, panel, level):
    """To the end, with that level choosing the member's moves."""

    def play(match):
        rng = Random(match.seed)
        while not match.over:
            number = min(match.game.decisions())
            seat = match.seats[number]
            move = match.book.players[seat.computer or level](match.game.view(number), rng)
            match.play(seat.member, move) if seat.member else match.move(number, move)

    return await server.change(id_of(panel), play)


async def press_to_the_end(server, member, panel):
    """Always the strongest ready choice."""
    while "Play again" not in panel.labels:
        await server.past_results(member, panel)
        moves = panel.confirming or [b for b in panel.buttons if ":move:" in b["custom_id"]]
        if moves:
            await server.click(member, panel, moves[-1]["custom_id"])
        else:
            assert "Play again" in panel.labels, panel


async def give_up(server, member, channel=None):
    question = await server.slash(member, "roundtable leave", channel=channel)
    return await server.click(member, question, question.styled(4)[0]["custom_id"])
