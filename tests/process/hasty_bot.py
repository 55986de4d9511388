"""`questbot run`, with two seconds for a live decision and for the grace after an outage."""

import sys

from bot import cli
from bot.app import gateway
from bot.jobs import outages
from bot.matches import deadlines

if __name__ == "__main__":
    deadlines.TIMINGS["live"] = deadlines.TIMINGS["live"]._replace(decision=2, long_decision=2)
    deadlines.GRACE, gateway.FRESH, outages.SILENCE = 2, 0.1, 1
    sys.argv = ["questbot", "run"]
    cli.main()
