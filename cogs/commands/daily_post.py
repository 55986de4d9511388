"""The daily post: Play, yesterday's best, and who has played today. It tells no score of today."""

from dataclasses import dataclass
from datetime import date

import discord

from bot.daily.posts import DAILY_PING, DAILY_POST, DailyPosts, Finisher
from bot.i18n import Figure, Translator
from bot.messages.outbox import Post
from bot.servers.server_settings import SettingsStore
from cogs.commands.hall_of_fame import GOLD
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.presenting.dailies import play_button
from cogs.presenting.presenter import DailyStyle, Presenters
from cogs.roles.pings import ping_button
from cogs.ui.notice import Notice
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import date_and_time, member_name, small

MEDALS = "🥇🥈🥉"
NAMED = 5  # of those who have played today


@dataclass
class DailyPost:
    client: discord.Client
    presenters: Presenters
    settings: SettingsStore
    daily_posts: DailyPosts
    writer: Writer

    def __post_init__(self) -> None:
        self.writer.kinds[DAILY_POST] = PostKind(self._show)
        self.writer.kinds[DAILY_PING] = PostKind(self._ping)

    async def _show(self, tr: Translator, post: Post) -> Screen:
        day, settings = date.fromisoformat(post.about), self.settings.of(post.guild_id)
        sections = []
        for game, style in self._styles().items():
            summary = await self.daily_posts.summary(post.guild_id, game, day)
            sections.append(
                lines(
                    f"{style.emoji} **{tr(style.name)}**",
                    small(tr(style.pitch)),
                    _yesterday(tr, style, summary.yesterday),
                    _today(tr, summary.today),
                )
            )
        days = await self.daily_posts.streak(post.guild_id, day)
        streak = tr.plural(
            "🔥 This server's streak: {n} day", "🔥 This server's streak: {n} days", days
        )
        ends = date_and_time(settings.calendar.end_of(day))
        return screen(
            f"### 🎲 {tr('The daily: {day}', day=tr.date(day, 'MMMEd'))}",
            *sections,
            streak if days else None,
            row(*self._play_buttons(tr), ping_button(tr) if self._role(post) else None),
            small(tr("You play in private. Next daily: {date}", date=ends)),
            accent=GOLD,
        )

    def _styles(self) -> dict[str, DailyStyle]:
        return {name: game.daily for name, game in self.presenters.items() if game.daily}

    def _play_buttons(self, tr: Translator) -> tuple[Button, ...]:
        return tuple(
            play_button(tr("Play {game}", game=tr(style.name)), game)
            for game, style in self._styles().items()
        )

    async def _ping(self, tr: Translator, post: Post) -> Notice | None:
        """The ping is a message of its own, since only plain text shows in a notification."""
        if (role := self._role(post)) is None:
            return None
        words = tr("{role} Today's daily is ready.", role=f"<@&{role}>")
        return Notice(words, self._play_buttons(tr), roles=(role,))

    def _role(self, post: Post) -> int | None:
        role = self.settings.of(post.guild_id).ping_role
        guild = self.client.get_guild(post.guild_id)
        return role if role and guild and guild.get_role(role) else None


def _yesterday(tr: Translator, style: DailyStyle, finishers: list[Finisher]) -> str | None:
    if not finishers:
        return None
    ranked = sorted(finishers, key=lambda each: (-each.score, -each.tiebreak))
    told = [
        f"{medal} **{member_name(tr, each.name)}** · "
        + style.figures(tr, each.score, each.tiebreak)
        for medal, each in zip(MEDALS, ranked, strict=False)
    ]
    told += [small(tr(style.legend))] if style.legend else []
    scores = [each.score for each in ranked[: len(MEDALS) + 1]]  # a tie may keep someone off it
    if len(set(scores)) < len(scores):
        told.append(small(tr(style.ties)))
    best = max(ranked, key=lambda each: each.accuracy or 0)
    if best.accuracy:
        words = tr(
            "Best apart from luck: **{name}**, with {share} accuracy",
            name=member_name(tr, best.name),
            share=Figure(best.accuracy / 100, "0.0%"),
        )
        told.append(f"🎯 {words}")
    heading = tr.plural("Yesterday: {n} player", "Yesterday: {n} players", len(finishers))
    return lines(heading, *told)


def _today(tr: Translator, finishers: list[Finisher]) -> str:
    names = [member_name(tr, each.name) for each in finishers[:NAMED]]
    if (others := len(finishers) - NAMED) > 0:
        names.append(tr.plural("{n} other", "{n} others", others))
    if not names:
        return tr("Nobody has played today.")
    return tr("**Played today:** {names}", names=names)
