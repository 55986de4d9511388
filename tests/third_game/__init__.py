"""A third game, added as docs/architecture.md says, to keep that page true."""
