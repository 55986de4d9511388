"""What the bot counts, for Prometheus. No label may name a member, a server or a channel."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

REGISTRY = CollectorRegistry()


def _counter(name: str, meaning: str, *labels: str) -> Counter:
    return Counter(name, meaning, labels, namespace="questbot", registry=REGISTRY)


def _gauge(name: str, meaning: str, *labels: str) -> Gauge:
    return Gauge(name, meaning, labels, namespace="questbot", registry=REGISTRY)


ANSWERS = Histogram(
    "questbot_answer_seconds",
    "Time from receiving a command or a press until Discord has taken the whole answer",
    buckets=(0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 3, 10),
    registry=REGISTRY,
)
MOVES = _counter("moves", "Moves saved, those of computer players included", "game")
ERRORS = _counter("errors", "Errors written to the log")
REQUESTS = _counter("budget_requests", "Requests that counted towards Discord's global limit")
RATE_LIMITS = _counter("rate_limits", "Answers of 429 from Discord", "scope")
REFUSALS = _counter("refused_requests", "Answers of 401 or 403 from Discord")
WORKER_JOBS = _gauge("worker_jobs", "Jobs that are running or waiting for a worker", "lane")
WORKER_FAILURES = _counter("worker_failures", "Jobs whose worker died, hung or was stopped", "lane")

# These are set by bot/app/monitoring.
INFO = _gauge("info", "Always 1, labelled with the release", "version")
HEALTHY = _gauge("healthy", "1 if that check passed, and 0 if it failed", "check")
LATE_JOBS = _gauge("late_jobs", "Jobs over a minute overdue, counted up to 1000")
OPEN_GAMES = _gauge("open_games", "Lobbies and games that have not ended", "game")
SERVERS = _gauge("servers", "Servers that have the bot")
BUDGET_LIMIT = _gauge("budget_limit", "Requests a second that this process allows itself")
BUDGET_WAITING = _gauge("budget_waiting", "Requests and messages that wait for the budget")
LAST_BACKUP = _gauge(
    "last_backup_timestamp_seconds", "When the newest automatic backup was made", "database"
)
