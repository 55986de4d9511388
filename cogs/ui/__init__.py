"""Screens as plain values, and how they reach Discord. Nothing here knows a game."""
