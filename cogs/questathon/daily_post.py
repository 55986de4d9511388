"""The daily post: Play, yesterday's best, and who has played today. It tells no score of today."""

from dataclasses import dataclass
from datetime import date

import discord

from bot.daily.posts import DAILY_PING, DAILY_POST, DailyPosts, DailySummary, Finisher
from bot.i18n import Figure, Translator
from bot.messages.outbox import Post
from bot.servers.server_settings import SettingsStore
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.questathon.leaderboards import score_figures
from cogs.questathon.screens import SAND
from cogs.roles.pings import ping_button
from cogs.ui.notice import Notice
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import date_and_time, member_name, small

MEDALS = "🥇🥈🥉"
NAMED = 5  # of those who have played today


def play_button(tr: Translator) -> Button:
    return Button(tr("Play"), "questathon:daily", "success")


@dataclass
class DailyPost:
    client: discord.Client
    settings: SettingsStore
    daily_posts: DailyPosts
    writer: Writer

    def __post_init__(self) -> None:
        self.writer.kinds[DAILY_POST] = PostKind(self._show)
        self.writer.kinds[DAILY_PING] = PostKind(self._ping)

    async def _show(self, tr: Translator, post: Post) -> Screen:
        day, settings = date.fromisoformat(post.about), self.settings.of(post.guild_id)
        summary = await self.daily_posts.summary(post.guild_id, day)
        ends = date_and_time(settings.calendar.end_of(day))
        return screen(
            lines(
                f"### 🎲 {tr('The daily: {day}', day=tr.date(day, 'MMMEd'))}",
                tr("Twelve Quests, and the same dice for everyone here."),
            ),
            _yesterday(tr, summary.yesterday),
            _today(tr, summary),
            row(play_button(tr), ping_button(tr) if self._role(post) else None),
            small(tr("You play in private. Next daily: {date}", date=ends)),
            accent=SAND,
        )

    async def _ping(self, tr: Translator, post: Post) -> Notice | None:
        """The ping is a message of its own, since only plain text shows in a notification."""
        if (role := self._role(post)) is None:
            return None
        words = tr("{role} Today's daily is ready.", role=f"<@&{role}>")
        return Notice(words, (play_button(tr),), roles=(role,))

    def _role(self, post: Post) -> int | None:
        role = self.settings.of(post.guild_id).ping_role
        guild = self.client.get_guild(post.guild_id)
        return role if role and guild and guild.get_role(role) else None


def _yesterday(tr: Translator, finishers: list[Finisher]) -> str | None:
    if not finishers:
        return None
    ranked = sorted(finishers, key=lambda each: (-each.score, -each.tiebreak))
    told = [
        f"{medal} **{member_name(tr, each.name)}** · {score_figures(each.score, each.tiebreak)}"
        for medal, each in zip(MEDALS, ranked, strict=False)
    ]
    told.append(small(tr("⭐ Stars · 🎲 dice left")))
    stars = [each.score for each in ranked[: len(MEDALS) + 1]]  # a tie may keep someone off it
    if len(set(stars)) < len(stars):
        told.append(small(tr("A tie goes to more dice left, then to whoever finished first.")))
    best = max(ranked, key=lambda each: each.accuracy or 0)
    if best.accuracy:
        words = tr(
            "Best apart from luck: **{name}**, with {share} accuracy",
            name=member_name(tr, best.name),
            share=Figure(best.accuracy / 100, "0.0%"),
        )
        told.append(f"🎯 {words}")
    heading = tr.plural("Yesterday: {n} player", "Yesterday: {n} players", len(finishers))
    return lines(f"**{heading}**", *told)


def _today(tr: Translator, summary: DailySummary) -> str:
    names = [member_name(tr, each.name) for each in summary.today[:NAMED]]
    if (others := len(summary.today) - NAMED) > 0:
        names.append(tr.plural("{n} other", "{n} others", others))
    streak = tr.plural(
        "🔥 This server's streak: {n} day", "🔥 This server's streak: {n} days", summary.streak
    )
    return lines(
        tr("**Played today:** {names}", names=names) if names else tr("Nobody has played today."),
        streak if summary.streak else None,
    )
