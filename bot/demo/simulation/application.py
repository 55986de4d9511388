"""The application as the Developer Portal keeps it: its settings and its list of commands."""

from typing import Any

from simcord.backend.errors import BackendError
from simcord.http import router

from bot.demo.simulation.world import Json, World

ENTRY_POINT = 4
INSTALLS = "integration_types"


class Application:
    def __init__(self, world: World) -> None:
        self._world = world
        self.entry_points: list[Json] = []
        # A new application's link installs commands and no bot user, in a server or an account.
        link = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
        self.settings: Json = {"integration_types_config": {"0": link, "1": link}}

    def answer(self, method: str, path: str, params: dict[str, str], body: Any) -> Any:
        """None for a request that is about something else."""
        if (method, path) == ("GET", "/oauth2/applications/@me"):
            servers = {"approximate_guild_count": len(self._world.guilds)}
            return router.dispatch(self._world, method, path) | servers | self.settings
        if path != f"/applications/{self._world.application_id}/commands":
            return None
        if method == "PUT":
            self._overwrite(path, body)
        translated = method == "PUT" or params.get("with_localizations") == "true"
        listed = [*router.dispatch(self._world, "GET", path), *self.entry_points]
        return [_as_listed(each, translated) | {"version": "1", "nsfw": False} for each in listed]

    def _overwrite(self, path: str, commands: list[Json]) -> None:
        entry_points = [each for each in commands if each.get("type") == ENTRY_POINT]
        if self.entry_points and not entry_points:
            raise BackendError(400, 50240, "This would remove the app's Entry Point command")
        switched_on = self.settings["integration_types_config"]
        if any(str(kind) not in switched_on for c in commands for kind in c.get(INSTALLS) or ()):
            raise BackendError(400, 50035, "The application does not support that kind of install")
        others = [each for each in commands if each not in entry_points]
        router.dispatch(self._world, "PUT", path, json=others)
        self.entry_points = entry_points


def _as_listed(described: Json, translated: bool) -> Json:
    listed = {
        field: value
        for field, value in described.items()
        if value is not False and value != [] and (translated or "localizations" not in field)
    }
    for field in listed.keys() & {"options", "choices"}:
        listed[field] = [_as_listed(each, translated) for each in listed[field]]
    if listed.get("default_member_permissions") is not None:
        listed["default_member_permissions"] = str(listed["default_member_permissions"])
    return listed
