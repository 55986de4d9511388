"""questbot: tabletop games for Discord."""
