"""Quests of the Round Table, a card game for two to four."""
