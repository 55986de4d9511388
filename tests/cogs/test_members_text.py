"""Members' text stays text, and screens can be read without colour, pictures or columns."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.decks.reader import read_deck, write_deck
from bot.games.catalog import default_deck
from bot.i18n import ENGLISH
from cogs.ui.text import clipped, length, member_name, plain, with_names
from tests.harness.limits import TEXT, walk
from tests.harness.playing import Table, finish_run, start_run

NAMES = ("@everyone <@&12345678901234567>", "`x` **b** ||s|| \u202eabc", "# [a](https://x.io) x.io")
CARD_TEXT = "@here <@&12345678901234567> `x` [a](https://x.io) discord.gg/abc # **b**"
LIVE = re.compile(
    r"@everyone|@here|<@&|https://x|x\.io|discord\.gg|\u202e|(?<!\\)`x|(?<!\\)\[a|\*\*b\*\*"
)
MARKDOWN = MarkdownIt("gfm-like")


def spiked(game):
    deck = json.loads(write_deck(default_deck(game))) | {"name": "@everyone `x`"}
    for card in deck["quests"]:
        card["text"] = CARD_TEXT
    for number, card in enumerate(deck.get("weapons", deck["quests"])):
        card["name"] = f"@here **b** {number}"
    return read_deck(json.dumps(deck).encode())


def every_text(server):
    for request in server.env.http_requests:
        body = request.json if isinstance(request.json, dict) else {}
        for component in walk((body.get("data") or body).get("components", [])):
            if component["type"] == TEXT:
                yield component["content"]


async def test_names_and_card_text_stay_text_on_every_screen_of_both_games(serve, rng):
    decks = [spiked("questathon"), spiked("roundtable")]
    async with serve(names=NAMES, decks=decks) as server:
        first = server.members[0]
        await finish_run(server, first, await start_run(server, first, deck=decks[0].name), rng)
        table = await Table.start(server, server.members, deck=decks[1].name)
        await table.play(rng)
        await server.press(first, table.board, "Replay")
        await server.slash(first, "leaderboard", deck=f"roundtable: {decks[1].name}")
        await server.slash(first, "stats", member=server.members[2])
        await server.slash(first, "decks list")
        await server.slash(first, "card", name=f"Boar Hunt ({decks[1].name})")
        await server.slash(first, "card", name=CARD_TEXT)
        await server.slash(first, "roundtable start", deck=CARD_TEXT)

        texts = list(every_text(server))
        assert [text for text in texts if LIVE.search(text)] == []
        assert sum("everyone" in text for text in texts) > 10
        assert not any("```" in text or "\t" in text or "   " in text for text in texts)
        messages = server.env.backend.messages[server.channel.id].values()
        assert not any(message.mention_everyone for message in messages)


async def test_a_message_that_automod_blocks_is_sent_again_without_names(serve):
    async with serve() as server:
        server.env.inject_error("POST", "/interactions/*", status=400, code=200000)
        board = await start_run(server, server.members[0])
        assert "👤's Quest-a-Thon" in board.text
        assert board.labels[0].startswith("Roll 1")


@settings(derandomize=True, max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"\\*_~|`[]()<>#-+.:@&!1 \na", "https://", "a.io", "www."]), max_size=14
    ).map("".join)
)
def test_escaped_text_renders_as_one_plain_paragraph(text):
    tokens = MARKDOWN.parse(plain(text))
    assert [token.type for token in tokens] in ([], ["paragraph_open", "inline", "paragraph_close"])
    children = tokens[1].children if tokens else []
    assert {child.type for child in children} <= {"text"}
    shown = "".join(child.content for child in children).replace("\u200b", "")
    assert shown == text.replace("\n", " ").strip()


@pytest.mark.parametrize(
    ("name", "shown"), [("Ann", "Ann"), ("مرحب", "\u2068مرحب\u2069"), ("\u202e", "Someone")]
)
def test_only_right_to_left_names_are_isolated(name, shown):
    assert with_names(member_name(ENGLISH, name)) == shown


def test_clipping_counts_as_discord_does_and_splits_no_character():
    assert clipped("🎲" * 60, 100) == "🎲" * 49 + "…"
    assert length("🎲") == 2
