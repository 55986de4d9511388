"""Members who play from the screens alone, as people do."""

PRIMARY, SUCCESS = 1, 3
DECLINE = ("Pass", "Stay home", "Leave the quest")


async def start_run(server, member, **options):
    await server.slash(member, "questathon start", **options)
    return server.answers[0]


async def press_any(server, member, board, rng):
    """One press on a Quest-a-Thon board: a modest roll, or any answer to another question."""
    if not board.styled(PRIMARY):
        menu = board.menus[0]
        return await server.click(
            member, board, menu["custom_id"], [rng.choice(menu["options"])["value"]]
        )
    return await server.click(member, board, rng.choice(board.styled(PRIMARY)[:4])["custom_id"])


async def finish_run(server, member, board, rng, after_each=None):
    while "Review" not in board.labels:
        await press_any(server, member, board, rng)
        if after_each:
            await after_each()


class Table:
    """A game of Round Table. `members` are in seat order, with any computers after the first."""

    def __init__(self, server, members, channel=None):
        self.server = server
        self.members = list(members)
        self.channel = channel
        self.panels = {}

    @classmethod
    async def start(cls, server, members, channel=None, **options):
        await server.slash(members[0], "roundtable start", channel=channel, **options)
        lobby = server.answers[0]
        for member in members[1:]:
            await server.press(member, lobby, "Join")
        table = cls(server, members, channel)
        table.id = int(lobby.button("Start")["custom_id"].split(":")[2])
        await server.press(members[0], lobby, "Start")
        return table

    @property
    def board(self):
        return self.server.board(self.channel)

    async def match(self):
        return await self.server.match(self.id)

    async def awaited(self):
        """The members who have a decision open."""
        match = await self.match()
        seats = [] if match.over else sorted(match.game.decisions())
        by_id = {member.id: member for member in self.members}
        return [by_id[match.members[seat].id] for seat in seats if match.seats[seat].present]

    async def open_panel(self, member):
        self.panels[member] = await self.server.press(member, self.board, "My hand")
        return self.panels[member]

    async def panel(self, member):
        """The panel that the member has open, unless it has stopped following the game."""
        match, panel = await self.match(), self.panels.get(member)
        number = match.game.decisions()[match.find_seat(member.id)].number
        current = f"roundtable:move:{self.id}:{number}:"
        if panel:
            await self.server.past_results(member, panel)
        if panel and any(button["custom_id"].startswith(current) for button in panel.buttons):
            return panel
        return await self.server.past_results(member, await self.open_panel(member))

    async def decide(self, member, rng):
        """Choose, then confirm."""
        server, panel = self.server, await self.panel(member)
        for menu in panel.menus:
            if (values := _ticks(menu, rng)) is not None:
                await server.click(member, panel, menu["custom_id"], values)
                break
        while not panel.confirming and not set(DECLINE) & set(panel.labels):
            await _mend(server, member, panel, rng)
        choices = [button["label"] for button in panel.confirming] * 4
        choices += [label for label in DECLINE if label in panel.labels]
        await server.press(member, panel, rng.choice(choices))

    async def play(self, rng, *, until=None, after_each=None):
        """Play to the end, or until `until(match)` holds."""
        while awaited := await self.awaited():
            if until and until(await self.match()):
                return
            await self.decide(rng.choice(awaited), rng)
            if after_each:
                await after_each()


def _ticks(menu, rng):
    values, name = [option["value"] for option in menu["options"]], menu["placeholder"]
    if "to discard" in name:
        return rng.sample(values, menu["max_values"])
    if name.startswith("Choose cards to play"):
        return [value for value in values if rng.random() < 0.6] or None
    if rng.random() < 0.25:
        return rng.sample(values, 1)
    return None


async def _mend(server, member, panel, rng):
    """A discard that is over or short, perhaps across several menus, or a play of two Amours."""
    if plays := [menu for menu in panel.menus if "cards to play" in menu["placeholder"]]:
        for menu in plays:
            await server.click(member, panel, menu["custom_id"], [])
        return
    owed = int(panel.menu("Choose")["placeholder"].split()[1])
    for menu in [menu for menu in panel.menus if "to discard" in menu["placeholder"]]:
        values = [option["value"] for option in menu["options"]]
        values = rng.sample(values, min(owed, len(values)))
        owed -= len(values)
        await server.click(member, panel, menu["custom_id"], values)
