"""The demo's simulated Discord, for running the bot as a real process on the real clock.

    from tests.harness.bridge.bridge import Bridge
    from tests.harness.bridge.faults import Fault
    from tests.harness.bridge.waiting import until

    async with Bridge(shards=1) as bridge:        # leaving it kills the processes it launched
        guild = bridge.add_guild()                # or add_guild(shard=1)
        channel = bridge.add_channel(guild, pictures=False)
        ann = bridge.add_member(guild, "Ann")
        bot = await bridge.launch(folder)         # `questbot run` there, on folder/questbot.db
        board = (await bridge.slash(ann, channel, "questathon start")).message   # a Shown
        answer = await bridge.click(ann, board, board.buttons[0]["custom_id"])
        answer.shown_at - answer.sent_at          # see answers.py; gather() many at once
        bridge.faults.append(Fault("PATCH", "/channels/*", status=502, times=2))
        await bridge.gateway.drop()               # or drop(resumable=False), or close(4004)
        await until(lambda: "Review" in board.labels)
        await bot.kill()                          # or bot.stop(); bot.log, bot.pid

`launch(folder, QUESTBOT_SHARD_IDS="0", ...)` sets variables, and `module="tools.benchmarks.x"`
runs another bot, which finds its token in DISCORD_TOKEN. `bridge.requests` is the latest requests
with their times, `bridge.watchers` hear of each one, and `bridge.problems` lists breaches of
Discord's limits (`Bridge(checking=False)` saves that work). Times are `time.perf_counter()`.
`Bridge(limited=True)` enforces the rate limits, and counts 429s in `bridge.rate_limits.refused`.

Nothing is imported here, because the bot's process loads this package too.
"""
