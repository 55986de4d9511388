"""questbot: tabletop games for Discord."""

__version__ = "0.3.0"
