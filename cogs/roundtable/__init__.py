"""Round Table in Discord."""
