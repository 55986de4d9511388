"""`questbot run`."""

from bot.app import logs
from bot.cli.operating import NO_TOKEN, finish, settings_or_fail
from bot.cli.report import fail


def run() -> None:
    """Run the bot, with its settings from the environment or .env."""
    settings = settings_or_fail()
    if settings.token is None:
        fail(NO_TOKEN)
    from bot.app.run import CannotServe, serve

    token = settings.token.get_secret_value()
    logs.configure(settings.log_level, [token])
    try:
        finish(serve(settings, token))
    except CannotServe as error:
        fail(str(error))
