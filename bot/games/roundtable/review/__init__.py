"""The Review of a finished game: how it went, one seat's choices, and what stayed hidden."""
