"""The languages that a member or the server can be set to, and commands' words in them."""

from bot.demo.simulation.world import Json

LANGUAGES = {
    "en-US": "English, US",
    "en-GB": "English, UK",
    "es-ES": "Español",
    "es-419": "Español, LATAM",
    "pt-BR": "Português do Brasil",
    "de": "Deutsch",
    "fr": "Français",
    "ru": "Русский",
    "ja": "日本語",
}
FALLBACKS = {"en-US": "en-GB", "en-GB": "en-US", "es-419": "es-ES"}  # Discord's own


def localized(spec: Json, field: str, locale: str) -> str:
    """The name or description of a command, an option or a choice, as Discord would show it."""
    versions = spec.get(f"{field}_localizations") or {}
    return str(versions.get(locale) or versions.get(FALLBACKS.get(locale)) or spec[field])
