"""Discord's limits on requests, at their strictest: no second holds more than 50."""

import re
import time
from collections import Counter, defaultdict, deque

from bot.demo.simulation.rest import json_response

GLOBAL = (50, 1)  # requests, seconds
CHANNEL = (5, 5)  # for each kind of request
THREADS = (50, 300)


class RateLimits:
    def __init__(self):
        self.refused = Counter()  # "global" and "channel"
        self.threads = THREADS
        self._recent = deque()
        self._windows = defaultdict(lambda: (0, 0))  # requests, and when the window ends

    async def answer(self, request, serve):
        if request.path.startswith(("/interactions", "/webhooks")):
            return await serve()
        now = time.perf_counter()
        while self._recent and self._recent[0] <= now - GLOBAL[1]:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL[0]:
            return self._refuse("global", self._recent[0] + GLOBAL[1] - now)
        self._recent.append(now)
        if not request.path.startswith("/channels/"):
            return await serve()

        bucket = request.method + re.sub(r"\d+", "", request.path)
        key = (bucket, request.path.split("/")[2])
        most, seconds = self.threads if request.path.endswith("/threads") else CHANNEL
        used, ends = self._windows[key] if self._windows[key][1] > now else (0, now + seconds)
        if used >= most:
            return self._refuse("channel", ends - now)
        self._windows[key] = (used + 1, ends)
        response = await serve()
        response.headers.update(
            {
                "X-RateLimit-Bucket": bucket,
                "X-RateLimit-Limit": str(most),
                "X-RateLimit-Remaining": str(most - used - 1),
                "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
            }
        )
        return response

    def _refuse(self, limit, wait):
        self.refused[limit] += 1
        body = {"message": "Rate limited", "retry_after": wait, "global": limit == "global"}
        return json_response(body, 429)
