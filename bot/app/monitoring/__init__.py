"""Telling the operator how the bot is doing."""
