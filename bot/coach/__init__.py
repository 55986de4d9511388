"""Quest-a-Thon's coach at work, around the pure solver in the game's own package."""
