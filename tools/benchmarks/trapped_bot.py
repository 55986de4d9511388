"""`questbot run` with short waits, which SIGKILLs itself at a step named in a file `trap`."""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

FOLDER = Path()
DEALING = "while dealing the next round"


def spring(step, once=""):
    """`sprung` tells the benchmark which step it was. A step with `once` strikes only once."""
    trap, mark = FOLDER / "trap", FOLDER / f"struck-{once}"
    with suppress(FileNotFoundError):
        if step in trap.read_text().splitlines() and not (once and mark.exists()):
            mark.touch()
            (FOLDER / "sprung").write_text(step)
            os.kill(os.getpid(), signal.SIGKILL)


def after(owner, name, step, once=lambda *_: ""):
    run = getattr(owner, name)

    async def trapped(*arguments):
        result = await run(*arguments)
        spring(step, once(*arguments))
        return result

    setattr(owner, name, trapped)


def main():
    from bot import cli
    from bot.app.follow_ups import GameFollowUps
    from bot.competitions import games, kinds, rounds
    from bot.matches import deadlines
    from cogs.delivery import threads
    from cogs.ui import notice, taps

    deadlines.TIMINGS["live"] = deadlines.TIMINGS["live"]._replace(decision=40, long_decision=40)
    deadlines.GRACE, games.TO_SIT_DOWN, taps.UNREAD = 2, 40, 0
    kinds.FORMATS["annual"].round_length["live"] = 90

    announce = GameFollowUps.committed

    def announcing(self, match):
        if match.over and not match.book.solo:
            spring("after a table's last move")
        announce(self, match)

    GameFollowUps.committed = announcing
    after(rounds.Rounds, "move_on", DEALING, lambda _, __, c: f"{c.id}-{c.round}-{c.status}")
    after(notice.Notice, "post", "after a mention")
    after(threads, "open_under", "after opening a thread")
    after(games.RoundGames, "call_posted", "after seating a table")
    sys.argv = ["questbot", "run"]
    cli.main()


if __name__ == "__main__":
    main()
