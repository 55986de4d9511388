"""`questbot run`, whose first computer's move hangs its worker."""

import sys
import time

from bot import cli
from bot.tasks.process_pool import ProcessPool

submit = ProcessPool.submit


def hang_once(pool, work, *args):
    if pool._name != "moves":
        return submit(pool, work, *args)
    ProcessPool.submit = submit
    usual, pool._time_limit = pool._time_limit, 0.2
    hung = submit(pool, time.sleep, 600)
    hung.add_done_callback(lambda _: setattr(pool, "_time_limit", usual))
    return hung


if __name__ == "__main__":
    ProcessPool.submit = hang_once
    sys.argv = ["questbot", "run"]
    cli.main()
