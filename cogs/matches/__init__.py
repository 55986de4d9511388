"""Opening, loading and changing a game in answer to an interaction."""
