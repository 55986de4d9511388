"""SQL, written once for SQLite and PostgreSQL. It knows nothing of any game's rules."""
