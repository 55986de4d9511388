"""Finding every message that a member can see, and checking its translations."""
