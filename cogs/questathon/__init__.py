"""Quest-a-Thon in Discord."""
