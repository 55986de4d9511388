"""The tables that the latest migration leaves, besides its own record.

Copying, the purge and forgetting all go by this list. They know a server's rows by a `guild_id`
column, and a member's by `member_id`.
"""

# Each table after those that it refers to, with its primary key.
TABLES = {
    "notes": ("name",),
    "uptime": ("shard_count", "shard"),
    "servers": ("guild_id",),
    "server_settings": ("guild_id",),
    "posts": ("id",),
    "titles": ("member_id", "guild_id", "kind", "number", "name"),
    "seasons": ("guild_id", "number"),
    "role_holders": ("guild_id", "member_id", "role_id"),
    "alerts": ("member_id",),
    "members": ("member_id", "guild_id"),
    "puzzlers": ("member_id", "guild_id", "game"),
    "decks": ("hash",),
    "server_decks": ("guild_id", "game", "folded_name"),
    "solutions": ("deck_hash", "rules"),
    "dailies": ("guild_id", "game", "day"),
    "competitions": ("id",),
    "entrants": ("competition_id", "number"),
    "entries": ("competition_id", "round", "entrant"),
    "games": ("id",),
    "seats": ("game_id", "seat"),
    "moves": ("game_id", "number"),
    "drafts": ("game_id", "seat"),
    "results": ("game_id", "seat"),
    "reviews": ("game_id", "seat"),
    "endings": ("game_id",),
    "jobs": ("key", "kind"),
    "standings": ("member_id", "guild_id", "ladder", "period"),
}
