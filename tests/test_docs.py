"""The docs stay in step with the product."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.cli import app
from tests.harness.server import running

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


async def test_every_command_and_option_is_documented_and_described(tmp_path):
    words = set(re.findall(r"[\w-]+", (ROOT / "docs/commands.md").read_text(encoding="utf-8")))
    assert {each.name or each.callback.__name__ for each in app.registered_commands} <= words
    async with running(tmp_path / "questbot.db") as server:
        tree = server.bot.tree
        commands = [each for each in tree.walk_commands() if isinstance(each, app_commands.Command)]
    options = [(command, option) for command in commands for option in command.parameters]
    assert {each.name for pair in options for each in pair} | {
        each.name for each in commands
    } <= words
    assert [(c.name, o.name) for c, o in options if not 1 < len(o.description) <= 100] == []
