"""Telling a member by DM that a game or a round awaits them."""
