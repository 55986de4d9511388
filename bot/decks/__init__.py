"""Decks from outside: reading them, trying them out, and offering them to servers."""
