"""Each language's catalogue is whole and current, and the checks that say so find faults."""

import pytest

from bot.i18n import CARD, CATALOGUES
from tests.i18n import made_up
from tools.catalogues import catalogues
from tools.catalogues.extraction import BUTTON, in_source
from tools.catalogues.notes import NOTES
from tools.catalogues.template import template


def test_every_catalogue_is_whole_and_in_step_with_the_source():
    present = catalogues.TRANSLATED
    assert sorted(file.parts[-3] for file in CATALOGUES.glob("*/*/*.po")) == sorted(present)
    found = {each: list(catalogues.faults(catalogues.read(each)))[:20] for each in present}
    assert not any(found.values()), f"Run `make catalogues`, and mend these: {found}"


@pytest.fixture
def russian():
    return made_up.pseudo("ru", made_up.in_script(made_up.CYRILLIC))


def test_a_catalogue_is_sound_after_it_is_written_and_updated(russian, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    russian.add("A message that has gone", "x")
    catalogues.write(russian)
    assert list(catalogues.faults(catalogues.read("ru"))) == ["'A message that has gone' is stale"]
    assert list(catalogues.faults(catalogues.updated("ru"))) == []


def test_each_kind_of_fault_is_found(russian):
    russian.delete("Cancel")
    russian["Rules"].flags.add("fuzzy")
    russian["Did you mean {name}?"].string = "{nom}?"
    russian["Warning: {problem}"].string = "{problem"
    russian["{n} card"].string = ("one", "{n}", "{n}")  # Russian's first form serves 21 too
    russian["{n} shield"].string = ("{n}", "{n}")
    russian["**{name}** is removed."].string = "{name}"
    russian["/decks list shows them all."].string = "/stapel"
    russian["The decks on offer here"].string = "x" * 101
    russian.get("Sword", CARD).string = "lance"
    russian.get("Horse", CARD).string = "x, y"
    assert set(catalogues.faults(russian)) == {
        "'Cancel' is missing",
        "'Rules' is missing",
        "'Did you mean {name}?' has other placeholders",
        "'Warning: {problem}' has a stray brace",
        "'{n} card' has other placeholders",
        "'{n} shield' is missing",
        "'**{name}** is removed.' has other formatting",
        "'/decks list shows them all.' names other commands",
        "'The decks on offer here' is over Discord's 100 characters",
        "'Sword' has the name of 'Lance'",
        "'Horse' is over 40 characters, or holds a separator",
    }


def test_a_form_that_serves_one_number_may_leave_it_out():
    german = made_up.pseudo("de", str)
    german["{n} card"].string = ("eine Karte", "{n} Karten")
    assert list(catalogues.faults(german)) == []


def test_each_note_is_for_a_message_that_exists():
    assert [text for texts in NOTES.values() for text in texts if text not in template()] == []


def test_messages_are_found_with_their_context_and_notes():
    source = """
Button(tr("Go" if ready else "Wait for {who}", who=host.name), "id")
tr.plural("{n} die", "{n} dice", 2)
tr(term("first move", "Start"))
"""
    assert [(each.text, each.context, each.notes) for each in in_source("a.py", source)] == [
        ("Go", None, [BUTTON]),
        ("Wait for {who}", None, [BUTTON, "{who} is host.name"]),
        (("{n} die", "{n} dice"), None, []),
        ("Start", "first move", []),
    ]
    with pytest.raises(AssertionError, match="f-string"):
        list(in_source("a.py", 'Refusal(f"No {card}")'))
