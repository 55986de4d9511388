"""The file of release 0.1.0's own demo, as SQL. Never remake it.

Player One has finished a run of 21 Stars and is in a tournament against a computer, and Player Two
is one roll into a run.
"""

from pathlib import Path

SAVED = Path(__file__).with_name("0.1.0.sql")
