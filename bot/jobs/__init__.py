"""Work that falls due at a stored time, and the outages that delay it."""
