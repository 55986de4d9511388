"""Discord's error codes, by what they call for."""

import aiohttp
import discord

DEAD_TOKEN = {10062, 10015, 50027}
ALREADY_ANSWERED = 40060
UNKNOWN_MESSAGE, RATIONED_EDIT = 10008, 30046
# The others are for a message in an archived thread, and for one of an earlier application.
UNEDITABLE = {UNKNOWN_MESSAGE, 50083, 50005}
UNKNOWN_CHANNEL, TOO_MANY_THREADS = 10003, 160006
PLACE_GONE = {UNKNOWN_CHANNEL, 10004}
SHUT_OUT = {50001, 50013, 160005}  # no access, no permission, or a locked thread
NEEDS_TWO_FACTOR = 60003
AUTOMOD = 200000

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_passing(error: BaseException) -> bool:
    """Whether trying again later could help. Repeating a refusal gets an address banned."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == RATIONED_EDIT
