"""The build hook that turns each language's .po file into the .mo that gettext reads."""

from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(root: Path) -> None:
    for source in root.glob("bot/i18n/catalogues/*/LC_MESSAGES/*.po"):
        target, compiled = source.with_suffix(".mo"), BytesIO()
        with source.open("rb") as po:
            write_mo(compiled, read_po(po, abort_invalid=True), use_fuzzy=False)
        # A bot that is starting from this checkout must not read half a file.
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            target.write_bytes(compiled.getvalue())


class CompileCatalogues(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root))
