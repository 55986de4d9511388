"""A stored row for each message that the bot keeps in a channel."""
