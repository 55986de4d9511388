"""Whose language each screen is in, and what a language never changes."""

import json

import pytest

from bot.app import registration
from bot.app.client import QuestBot
from bot.games.catalog import default_deck
from bot.games.roundtable.deck import Deck
from tests.harness.managing import manager, open_page
from tests.harness.phases import as_the_bot
from tests.harness.playing import Table, start_run
from tests.harness.runs import deck_file, load_dice, upload
from tests.i18n import made_up

CAMELOT = default_deck("roundtable")
COPY = Deck.model_validate(json.loads(CAMELOT.canonical) | {"name": "Copy"})
GERMAN = {
    "Privacy": "Datenschutz",
    "Quit": "Aufgeben",
    "The decks on offer here": "Die Decks hier",
    "You have no seat in this game.": "Du spielst nicht mit.",
    "typed between cards|and, with, a, an, the": "und, mit",
    "is blank; write a name": "ist leer; schreib einen Namen",
    "rule set|Standard": "Normale",
}
GERMAN_CARDS = {
    **{name: f"{name[::-1].title()}chen" for name in CAMELOT.adventure},
    "Sword": "Schwert",
    "Lunch Break": "Mittagspause",
    "Relight the Lighthouse": "Der Leuchtturm",
    "Errand 1": "Botengang",
}


@pytest.fixture(autouse=True)
def catalogues(tmp_path):
    others = {"es": "Salir", "pt_BR": "Sair", "fr": "Quitter", "ru": "Выйти"}
    with made_up.installed(
        tmp_path,
        made_up.small("de", GERMAN, GERMAN_CARDS),
        *(made_up.small(language, {"Quit": word}) for language, word in others.items()),
    ):
        yield


def speaking(server, member, locale):
    server.env.locales[member.id] = locale
    return member


async def set_discords_language(server, locale):
    server.env.backend.edit_guild(server.guild.id, {"preferred_locale": locale})
    await server.env.settle()


async def test_a_private_screen_follows_the_member_and_falls_back_to_english(serve):
    wanted = {"de": "Aufgeben", "es-ES": "Salir", "es-419": "Salir", "pt-BR": "Sair"}
    wanted |= {"ru": "Выйти", "en-US": "Quit", "ja": "Quit", "not-a-locale": "Quit"}
    async with serve() as server:
        await set_discords_language(server, "fr")
        for locale, label in wanted.items():
            daily = await server.slash(
                speaking(server, server.members[0], locale), "questathon daily"
            )
            assert label in daily.labels, locale
            assert "More" in daily.labels  # which no catalogue here has


async def test_a_board_follows_the_server_whoever_presses_and_takes_a_change_when_redrawn(
    serve, monkeypatch
):
    load_dice(monkeypatch, 6, 6, 6)
    async with serve() as server:
        ann, admin = speaking(server, server.members[0], "de"), manager(server)
        board = await start_run(server, ann)
        await server.press(ann, board, "Roll 1")
        assert "Aufgeben" in board.labels  # the opener's, until the server has one

        await set_discords_language(server, "fr")
        await server.press(ann, board, "Roll 1")
        assert "Quitter" in board.labels

        await server.choose(admin, await open_page(server, admin, "Language"), "Choose", "Español")
        await server.restart()
        await server.change((await server.match()).id, lambda match: None)
        await server.wait(11)
        assert "Salir" in board.labels


async def test_with_no_language_set_a_board_keeps_that_of_whoever_opened_it(serve):
    async with serve() as server:
        ann, ben = speaking(server, server.members[0], "de"), server.members[1]
        hers, his = await start_run(server, ann), await start_run(server, ben)
        await server.restart()
        await server.press(speaking(server, ann, "ru"), hers, "Roll 1")
        assert "Aufgeben" in hers.labels
        assert "Quit" in his.labels


@pytest.mark.parametrize("deck", ["Camelot", "Copy"])
async def test_only_a_built_in_decks_cards_are_translated(serve, deck):
    async with serve(decks=[COPY]) as server:
        ann, ben = server.members[:2]
        table = await Table.start(server, [ann, ben], deck=deck)
        await set_discords_language(server, "de")
        [member, *_] = await table.awaited()
        speaking(server, member, "de")
        panel = await table.open_panel(member)
        refusal = await server.slash(member, "roundtable pass", allies="Merlin")
        card = await server.slash(
            member, "card", name="Sword" if deck == "Camelot" else "Sword (Copy)"
        )
        history = await server.press(member, table.board, "History")
        for shown in (panel, card):
            assert ("chen" in shown.text or "Schwert" in shown.text) == (deck == "Camelot")
        assert ("Nilremchen" if deck == "Camelot" else "Merlin") in refusal.text
        assert deck == "Camelot" or "chen" not in history.text + table.board.text
        assert (await table.match()).deck_hash == (
            CAMELOT if deck == "Camelot" else COPY
        ).content_hash


async def test_a_draw_from_a_built_in_deck_is_translated_and_a_servers_own_quest_is_not(
    serve, monkeypatch, tmp_path
):
    load_dice(monkeypatch, 6)
    cards = {"Errand 1": "Botengang", "Greater Tilly": "Groß-Tilly"}
    with made_up.installed(
        tmp_path, made_up.pseudo("de", str.upper), made_up.small("fr", {}, cards)
    ):
        async with serve(pictures=True) as server:
            ann, ben = server.members[:2]
            daily = await server.slash(speaking(server, ann, "de"), "questathon daily")
            quest = (await server.match()).deck.quests[0].name
            assert quest.upper() in daily.alt_texts[0]

            await set_discords_language(server, "fr")
            added = await upload(server, speaking(server, manager(server), "fr"), deck_file())
            board = await start_run(server, ben, deck="Tiny")
            assert all("Errand 1" in shown.alt_texts[0] for shown in (added, board))


async def test_names_are_typed_in_english_or_in_the_members_language(serve):
    async with serve() as server:
        ann = speaking(server, server.members[0], "de")
        for command, option, own, english, value, title in (
            ("card", "name", "schwert", "sword", "Sword", "### Schwert"),
            (
                "card",
                "name",
                "leuchtturm",
                "lighthouse",
                "Relight the Lighthouse",
                "Der Leuchtturm",
            ),
            ("help", "topic", "datensch", "privac", "privacy", "### Datenschutz"),
            (
                "leaderboard",
                "deck",
                "mittagspause",
                "lunch break",
                "roundtable: Lunch Break",
                "Mittagspause",
            ),
        ):
            for typed in (own, english):
                [choice, *_] = await ann.autocomplete(server.channel, command, option, typed)
                assert (own in choice["name"].lower(), choice["value"]) == (True, value)
                for sent in (typed, choice["name"], value):
                    assert title in (await server.slash(ann, command, **{option: sent})).text
        assert "Mittagspause" in (await server.slash(ann, "decks list")).text
        await server.slash(ann, "roundtable start", deck="mittagspause")
        assert (await server.match()).deck.name == "Lunch Break"


async def test_a_move_is_typed_in_either_language_and_stored_in_english(serve, rng):
    async with serve() as server:
        table = await Table.start(server, server.members[:2])

        def armed(match):
            [seat, *_] = match.game.decisions()
            view = match.game.view(seat)
            return view.decision.kind == "play" and len(set(view.hand) & set(CAMELOT.weapon)) > 1

        await table.play(rng, until=armed)
        match = await table.match()
        [seat, *_] = match.game.decisions()
        member = speaking(server, table.members[seat], "de")
        first, second, *_ = (card for card in CAMELOT.weapon if card in match.game.view(seat).hand)
        for typed in (first, GERMAN_CARDS[first][:4]):
            assert GERMAN_CARDS[first] in await server.suggest(
                member, "roundtable play", "cards", typed
            )
        await server.slash(member, "roundtable play", cards=f"{GERMAN_CARDS[first]} und {second}")
        moves = await server.services.host.store.moves(await table.match())
        assert sorted(moves[-1].action.cards) == sorted([first, second])


async def test_a_decks_problems_and_report_are_in_the_uploaders_language(serve):
    async with serve() as server:
        admin = speaking(server, manager(server), "de")
        assert "name: ist leer" in (await upload(server, admin, deck_file(name=" "))).text
        assert "Normale rules: " in (await upload(server, admin, deck_file())).text


async def test_descriptions_are_registered_in_each_language_once(serve):
    async with serve(bot_class=QuestBot) as server:
        await server.restart()
        [sync] = [each for each in server.env.http_requests if each.method == "PUT"]
        [decks] = [command for command in sync.json if command["name"] == "decks"]
        [listing] = [option for option in decks["options"] if option["name"] == "list"]
        assert listing["description_localizations"] == {"de": "Die Decks hier"}
        assert not decks.get("name_localizations")
        compared = await as_the_bot(
            server, registration.compare(server.bot, server.bot.application)
        )
        assert not compared.differences
