"""`python -m tests.harness.bridge.launcher PORT [MODULE]`: run a bot against the bridge alone.

Without a module it is the real `questbot run`.
"""

import runpy
import sys


def main():
    # Imported late, since the bot's workers load this module again and have no use for it.
    from bot.demo.simulation.confinement import confine

    port, *module = sys.argv[1:]
    confine(int(port))
    if module:
        sys.argv = module
        runpy.run_module(module[0], run_name="__main__")
    else:
        from bot import cli
        from bot.matches import quotas
        from cogs.ui import taps

        taps.UNREAD = 0  # its members are programs, which press at once and mean it
        quotas.STARTS = {1: 1000}  # and finish a game in a second
        sys.argv = ["questbot", "run"]
        cli.main()


if __name__ == "__main__":
    main()
