"""The decks that ship with questbot, and the JSON Schemas for writing more."""
