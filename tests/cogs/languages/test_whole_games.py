"""Whole games in every language: no English is left, and longer words fit."""

import re

import pytest

from bot.art import canvas
from bot.art.masks import legible
from bot.games.catalog import shipped_decks
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.i18n import ENGLISH
from bot.matches import attendance
from bot.matches.match import Member
from cogs.presenting.news import NOTES
from cogs.questathon import tutorial as run_tutorial
from cogs.questathon.presenter import QuestathonPresenter
from cogs.roundtable import tutorial as table_tutorial
from cogs.roundtable.presenter import RoundTablePresenter
from cogs.ui.height import height
from cogs.ui.message import CHARACTERS
from cogs.ui.screen import Caption, Log, Menu, Picture, Row
from cogs.ui.text import length, with_names
from tests.harness import tour
from tests.i18n import made_up
from tools.catalogues import catalogues

NAMES = ("Юля", "Женя", "Люда", "Яша")
NOT_WORDS = re.compile(r"`[^`]*`|<t:\d+:\w>|/[a-z]+")  # commands and timestamps
SCREENFUL, SHARE = 640, 0.95


def run(tr, rules):
    return tour.run_screens(tr, rules, names=NAMES)


def table(tr, rules, members=2, computers=1):
    return tour.table_screens(tr, rules, members, computers, names=NAMES)


def interruptions(tr):
    """News, requests, a pause, a closing and a replay."""
    presenter, match = RoundTablePresenter(), tour.unsaved(ROUNDTABLE, "full", 3, names=NAMES)
    match.begin()
    for kind in NOTES:
        match.note(kind, 1)
    yield "replay", presenter.frame(tr, match.seen_by(None), match.game, ())
    for change in (
        attendance.Vote(match.members[0], "pause").apply,
        attendance.Leave(match.members[1]).apply,
        attendance.Vote(match.members[2], "pause").apply,
        lambda match: match.close("moderator"),
    ):
        change(match)
        yield "board", presenter.board(tr, match.seen_by(None))
        yield from (("panel", presenter.panel(tr, match.seen_by(seat))) for seat in range(3))


def lessons(tr):
    for done in range(7):
        yield "lesson", run_tutorial.page(tr, done, pictured=True)
    for done in range(5):
        yield "lesson", table_tutorial.page(tr, Member(1, NAMES[0]), "3-" * done)


def cards_and_rules(tr):
    for presenter in (QuestathonPresenter(), RoundTablePresenter()):
        decks = reversed(shipped_decks(presenter.book.name))
        cards = {name: deck for deck in decks for name in presenter.card_names(deck)}
        for name, deck in cards.items():
            yield name, (card := presenter.card(tr, deck, name))
        for page in presenter.help_pages(tr).values():
            yield name, card.under(" ".join(page))


def words(block):
    """Each with the room that Discord gives it."""
    match block:
        case str():
            return [(block, CHARACTERS)]
        case Caption():
            return [(block.text, CHARACTERS), (block.brief, CHARACTERS)]
        case Log():
            return [
                (each, CHARACTERS) for each in (*block.lines, block.overflow, block.brief or "")
            ]
        case Row():
            return [(button.label, 80) for button in block.buttons]
        case Menu():
            own = [(each, 100) for o in block.options for each in (o.label, o.description)]
            return [(block.placeholder, 150), *own]
    return []


class Reading:
    """All that (kind, screen) pairs say, with one picture of each kind."""

    def __init__(self, monkeypatch, screens):
        self.screens, self.drawn, self.cut = list(screens), set(), set()
        fit = canvas.squeezed

        def recorded(text, *room):
            lines, *_ = fitted = fit(text, *room)
            self.drawn.add(text)
            if any(line.endswith("…") for line in lines):
                self.cut.add(text)
            return fitted

        blocks = [(kind, block) for kind, shown in self.screens for block in shown.blocks]
        pictures = {(kind, b.draw.func): b for kind, b in blocks if isinstance(b, Picture)}
        with made_up.unpainted(monkeypatch), monkeypatch.context() as patch:
            patch.setattr(canvas, "squeezed", recorded)
            self.words = {(picture.draw().alt, 1023) for picture in pictures.values()}
        self.words |= {each for _, block in blocks for each in words(block)}
        assert self.words
        assert self.drawn

    @property
    def english(self):
        told = self.drawn | {text for text, _ in self.words}
        return {text for text in told if re.search("[A-Za-z]", NOT_WORDS.sub("", text))}

    @property
    def clipped(self):
        over = {text for text, room in self.words if length(with_names(text)) > room}
        texts = ([b for b in shown.blocks if isinstance(b, str)] for _, shown in self.screens)
        return over | {each[0] for each in texts if sum(map(length, each)) > CHARACTERS}

    @property
    def undrawable(self):
        return {text for text in self.drawn if len(legible(text)) < len(" ".join(text.split()))}


@pytest.fixture(scope="module")
def pseudo():
    return made_up.speaking(made_up.pseudo("ru", made_up.in_script(made_up.CYRILLIC)))


def test_a_message_that_is_not_extracted_shows_up_as_english(monkeypatch, pseudo):
    _, shown = next(run(pseudo, "standard"))
    unmarked = shown.under(pseudo("A constant that nobody marked"))
    assert Reading(monkeypatch, [("roll", unmarked)]).english == {"A constant that nobody marked"}


@pytest.mark.parametrize("rules", QUESTATHON.rule_sets)
def test_no_english_is_left_in_a_run(monkeypatch, pseudo, rules):
    assert Reading(monkeypatch, run(pseudo, rules)).english == set()


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_no_english_is_left_at_a_table(monkeypatch, pseudo, rules):
    assert Reading(monkeypatch, table(pseudo, rules)).english == set()


@pytest.mark.parametrize("screens", [interruptions, lessons, cards_and_rules])
def test_no_english_is_left_around_a_game(monkeypatch, pseudo, screens):
    assert Reading(monkeypatch, screens(pseudo)).english == set()


@pytest.mark.parametrize("language", ["en_GB", *catalogues.TRANSLATED])
@pytest.mark.slow
def test_nothing_is_cut_short_and_nineteen_screens_in_twenty_fit_a_phone(monkeypatch, language):
    tr = ENGLISH if language == "en_GB" else made_up.speaking(catalogues.read(language))
    games = [
        list(run(tr, "second-wind")),
        list(table(tr, "full", 2, 2)),
        list(table(tr, "swift", 1, 3)),
    ]
    around = [*interruptions(tr), *lessons(tr), *cards_and_rules(tr)]
    reading = Reading(monkeypatch, [each for screens in (*games, around) for each in screens])
    assert reading.clipped == set()
    assert reading.undrawable == set()
    assert reading.cut == set()
    for screens in games:
        tall = [(kind, pixels) for kind, shown in screens if (pixels := height(shown)) > SCREENFUL]
        assert len(tall) <= (1 - SHARE) * len(screens), tall
