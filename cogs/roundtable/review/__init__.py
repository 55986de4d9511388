"""The Review of a finished game: its buttons and its pages."""
