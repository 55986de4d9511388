"""What every game's screens share: the presenter's contract, lobbies, and common words."""
