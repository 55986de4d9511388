"""The Annual Quest-a-Thon, a solo dice game."""
