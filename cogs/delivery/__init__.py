"""Bringing messages in Discord up to date: the one writer, and private panels."""
