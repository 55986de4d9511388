"""The two roles that the bot hands out: champions, and pings."""
