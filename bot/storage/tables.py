"""The tables that the latest migration leaves, besides its own record."""

# Each table after those that it refers to, with its primary key.
TABLES = {
    "notes": ("name",),
    "servers": ("guild_id",),
    "members": ("member_id", "guild_id"),
    "decks": ("hash",),
    "server_decks": ("guild_id", "game", "folded_name"),
    "solutions": ("deck_hash", "rules"),
    "dailies": ("guild_id", "day"),
    "games": ("id",),
    "seats": ("game_id", "seat"),
    "moves": ("game_id", "number"),
    "drafts": ("game_id", "seat"),
    "results": ("game_id", "seat"),
    "jobs": ("key", "kind"),
    "standings": ("member_id", "guild_id", "ladder", "period"),
}
