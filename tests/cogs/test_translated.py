"""Whole games in a made-up language, to find English that bypasses the translator."""

import re

import pytest

from bot.art.canvas import Canvas
from bot.games.catalog import default_deck
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.hosting import attendance
from bot.hosting.match import Member
from cogs.matches.news import NOTES
from cogs.questathon import tutorial as run_tutorial
from cogs.questathon.presenter import QuestathonPresenter
from cogs.roundtable import tutorial as table_tutorial
from cogs.roundtable.presenter import RoundTablePresenter
from cogs.ui.screen import Caption, Log, Menu, Picture, Row
from tests.harness import pseudo, tour

TR = pseudo.cyrillic()
NAMES = ("Юля", "Женя", "Люда", "Яша")
NOT_WORDS = re.compile(r"`[^`]*`|<t:\d+:\w>")  # commands and timestamps


def words(block):
    match block:
        case str():
            return [block]
        case Caption():
            return [block.text, block.brief]
        case Log():
            return [*block.lines, block.overflow, block.brief or ""]
        case Row():
            return [button.label for button in block.buttons]
        case Menu():
            return [block.placeholder, *(f"{o.label} {o.description}" for o in block.options)]
    return []


@pytest.fixture
def english(monkeypatch):
    """Gives the English on these (kind, screen) pairs, and in one picture of each kind."""
    told, write = [], Canvas.text

    def text(canvas, written, *args, **options):
        told.append(written)
        return write(canvas, written, *args, **options)

    def find(screens):
        pictures = {}
        for kind, shown in screens:
            for block in shown.blocks:
                told.extend(words(block))
                if isinstance(block, Picture):
                    pictures[kind, block.draw.func] = block
        told.extend([picture.draw().alt for picture in pictures.values()])
        assert told
        return {text for text in set(told) if re.search("[A-Za-z]", NOT_WORDS.sub("", text))}

    monkeypatch.setattr(Canvas, "text", text)
    return find


def test_the_search_finds_a_sentence_that_bypasses_the_translator(english):
    _, shown = next(tour.run_screens(TR, "standard", names=NAMES))
    assert english([("roll", shown.under("Your move"))]) == {"Your move"}


@pytest.mark.parametrize("rules", QUESTATHON.rule_sets)
def test_a_whole_run(english, rules):
    assert english(tour.run_screens(TR, rules, names=NAMES)) == set()


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_a_whole_game_at_a_table(english, rules):
    assert english(tour.table_screens(TR, rules, 2, 1, names=NAMES)) == set()


def test_news_requests_pauses_closings_and_replays(english):
    presenter, match = RoundTablePresenter(), tour.unsaved(ROUNDTABLE, "full", 3, names=NAMES)
    match.begin()
    for kind in NOTES:
        match.note(kind, 1)
    screens = [presenter.frame(TR, match, match.game, ())]
    for change in (
        attendance.Vote(match.members[0], "pause").apply,
        attendance.Leave(match.members[1]).apply,
        attendance.Vote(match.members[2], "pause").apply,
        lambda match: match.close("moderator"),
    ):
        change(match)
        screens += [presenter.board(TR, match), *(presenter.panel(TR, match, n) for n in range(3))]
    assert english(("table", shown) for shown in screens) == set()


def test_the_tutorials(english):
    pages = [run_tutorial.page(TR, done, pictured=True) for done in range(7)]
    member = Member(1, NAMES[0])
    pages += [table_tutorial.page(TR, member, "3-" * done) for done in range(5)]
    assert english(("lesson", page) for page in pages) == set()


@pytest.mark.parametrize("presenter", [QuestathonPresenter(), RoundTablePresenter()], ids=type)
def test_every_card_and_page_of_rules(english, presenter):
    deck = default_deck(presenter.book.name)
    cards = [presenter.card(TR, deck, name) for name in presenter.card_names(deck)]
    pages = [cards[0].under(" ".join(page)) for page in presenter.help_pages(TR).values()]
    assert english((place // 4, card) for place, card in enumerate(cards + pages)) == set()
