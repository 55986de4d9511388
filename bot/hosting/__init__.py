"""Running games for members: seats, moves, clocks and standings. It names no game."""
