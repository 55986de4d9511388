"""Getting members to a table and away from it, whatever the game."""
