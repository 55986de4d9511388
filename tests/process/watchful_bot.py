"""`questbot run`, with health checks in a hurry. A file named `stall` stops its scheduler."""

import sys
from pathlib import Path

from bot import cli
from bot.app import operator_orders
from bot.app.monitoring import health
from bot.jobs.scheduler import Scheduler
from cogs.ui import taps

if __name__ == "__main__":
    health.CHECK_EVERY = health.CHECK_AGAIN = operator_orders.LOOK_EVERY = 0.2
    health.REPORT_AFTER = taps.UNREAD = 0
    health.RESTART_AFTER = 0.01
    start = Scheduler._start
    Scheduler._start = lambda self, job: None if Path("stall").exists() else start(self, job)
    sys.argv = ["questbot", "run"]
    cli.main()
