"""The page, and the server side of it."""
