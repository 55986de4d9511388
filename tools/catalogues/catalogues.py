"""Reading, updating and checking each language's .po file."""

import re
from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime
from gettext import c2py
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.games.catalog import RULEBOOKS
from bot.i18n import CARD, CATALOGUES, LANGUAGES
from bot.i18n.letters import bare
from cogs.roundtable.typed import SEPARATORS
from tools.catalogues.extraction import ROOM
from tools.catalogues.template import CARD_NAME, COMMANDS, template

TRANSLATED = [each for each in LANGUAGES if each != "en_GB"]
COMMAND = re.compile(r"(?<![\w/}])/[a-z][a-z-]+")
UNDATED = datetime(2026, 1, 1, tzinfo=UTC)  # so that an update changes only the messages


def file_of(language):
    return CATALOGUES / language / "LC_MESSAGES" / "messages.po"


def read(language):
    with file_of(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue):
    for message in catalogue:
        message.flags.discard("python-format")
    catalogue.creation_date = catalogue.revision_date = UNDATED
    file_of(str(catalogue.locale)).parent.mkdir(parents=True, exist_ok=True)
    with file_of(str(catalogue.locale)).open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def updated(language):
    if file_of(language).exists():
        catalogue = read(language)
    else:
        catalogue = Catalog(language, project="questbot", version="", fuzzy=False)
        catalogue.header_comment = "# Model-made, and not reviewed by a native speaker."
        catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "-"
    catalogue.update(deepcopy(template()), no_fuzzy_matching=True)
    return catalogue


def _forms(text):
    return list(text) if isinstance(text, list | tuple) else [text]


def _placeholders(text):
    return {each[1:] for each in Formatter().parse(text) if each[1] is not None}


def _lone_forms(catalogue):
    """The plural forms that serve one number alone, and so may leave it out."""
    served = Counter(map(c2py(catalogue.plural_expr), range(200)))
    return {form for form, numbers in served.items() if numbers == 1}


def _faults_of(message, words, *, lone):
    english = _forms(message.id)[-1]
    spare = set()
    if message.pluralizable and (lone or "{n}" not in english):
        spare = _placeholders("{n}")
    try:
        if _placeholders(words) - spare != _placeholders(english) - spare:
            yield "has other placeholders"
    except ValueError:
        yield "has a stray brace"
    if set(COMMAND.findall(words)) != set(COMMAND.findall(english)):
        yield "names other commands"
    if any(words.count(mark) != english.count(mark) for mark in ("**", "`", "\n", "](")):
        yield "has other formatting"
    rooms = [ROOM[note] for note in message.auto_comments if note in ROOM]
    rooms += [100] if (COMMANDS, None) in message.locations else []
    if rooms and len(words) > min(rooms):
        yield f"is over Discord's {min(rooms)} characters"


def _card_faults(catalogue):
    """A typed name must mean one card, whichever of the two languages it is in."""
    for game in RULEBOOKS:
        cards = [m for m in template() if (f"cards/{game}", None) in m.locations]
        names = [m.id for m in cards if any(CARD_NAME in note for note in m.auto_comments)]
        meant = {bare(name): name for name in names}
        for name in names:
            own = getattr(catalogue.get(name, CARD), "string", None) or name
            if (other := meant.setdefault(bare(own), name)) != name:
                yield f"{name!r} has the name of {other!r}"
            if len(own) > 40 or (own != name and re.search(SEPARATORS, own)):
                yield f"{name!r} is over 40 characters, or holds a separator"


def faults(catalogue):
    def keyed(messages):
        return {(m.context, *_forms(m.id)): m for m in messages if m.id}

    wanted, present, lone = keyed(template()), keyed(catalogue), _lone_forms(catalogue)
    yield from (f"{key[1]!r} is stale" for key in present.keys() - wanted.keys())
    for key, source in wanted.items():
        forms = _forms(present[key].string) if key in present else [""]
        needed = catalogue.num_plurals if source.pluralizable else 1
        if not all(forms) or len(forms) != needed or present[key].fuzzy:
            yield f"{key[1]!r} is missing"
            continue
        for form, words in enumerate(forms):
            found = _faults_of(source, words, lone=form in lone)
            yield from (f"{key[1]!r} {each}" for each in found)
    yield from _card_faults(catalogue)
