"""Discord's HTTP API and gateway on loopback, over simcord's backend.

The demo plays on it, and so does every test that runs the bot as a real process.
"""
