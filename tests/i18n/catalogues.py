"""`make catalogues`: bring each language's .po file in step with the source, and list its faults.

`make catalogues ARGS=de` does so for one language.
"""

import re
import sys
from copy import deepcopy
from datetime import UTC, datetime
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.i18n import CATALOGUES, LANGUAGES
from deploy.compile_catalogues import compile_catalogues
from tests.i18n.template import COMMANDS, ROOT, template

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
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _faults_of(message, words):
    english = _forms(message.id)[-1]
    # A form that serves one number alone may leave that number out.
    spare = {"n"} if message.pluralizable else set()
    try:
        if _placeholders(words) - spare != _placeholders(english) - spare:
            yield "has other placeholders"
    except ValueError:
        yield "has a stray brace"
    if set(COMMAND.findall(words)) != set(COMMAND.findall(english)):
        yield "names other commands"
    if any(words.count(mark) != english.count(mark) for mark in ("**", "`", "\n")):
        yield "has other formatting"
    if (COMMANDS, None) in message.locations and len(words) > 100:
        yield "is over Discord's 100 characters"


def faults(catalogue):
    def keyed(messages):
        return {(m.context, *_forms(m.id)): m for m in messages if m.id}

    wanted, present = keyed(template()), keyed(catalogue)
    yield from (f"{key[1]!r} is stale" for key in present.keys() - wanted.keys())
    for key, source in wanted.items():
        forms = _forms(present[key].string) if key in present else [""]
        if not all(forms) or present[key].fuzzy:
            yield f"{key[1]!r} is missing"
            continue
        yield from (f"{key[1]!r} {each}" for words in forms for each in _faults_of(source, words))


if __name__ == "__main__":
    for language in sys.argv[1:] or TRANSLATED:
        write(catalogue := updated(language))
        found = list(faults(catalogue))
        print(
            f"{file_of(language).relative_to(ROOT)}: {len(found)} faults", *found[:20], sep="\n  "
        )
    compile_catalogues(ROOT)
