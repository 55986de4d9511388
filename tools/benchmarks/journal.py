"""A long run's results, a line of JSON for each game, so that it can be stopped and taken up."""

import json
from pathlib import Path

FOLDER = Path("build/benchmarks")


def journal(name, games, measure):
    """`measure(number)` for each game that the file lacks. Delete it after changing the code."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    file = FOLDER / f"{name}.jsonl"
    results = list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
    for number in range(len(results), games):
        results.append(measure(number))
        with file.open("a") as lines:
            print(json.dumps(results[-1]), file=lines)
    return results[:games]
