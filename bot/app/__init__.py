"""The bot as a program: its settings, its logs, the client, and running it."""
