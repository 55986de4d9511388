"""Running games for members: seats, moves and clocks. It names no game."""
