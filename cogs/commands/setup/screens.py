"""The overview of a server's settings, and a page for each."""

from collections.abc import Iterator
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.i18n import LANGUAGES, Translator, mark, rules_name
from bot.rankings import seasons
from bot.servers.server_settings import SeasonLength
from cogs.commands.setup.erase import erase_button
from cogs.commands.setup.survey import Survey
from cogs.commands.setup.waiting import waiting
from cogs.matches.starting import offer_named, text_channels
from cogs.presenting.wording import PACES
from cogs.ui.controls import control
from cogs.ui.screen import OPTIONS, Block, Button, Menu, Option, Picker, Screen, lines, row, screen
from cogs.ui.text import date_and_time, plain, small

TOPICS = {
    "channels": mark("Where games start"),
    "daily": mark("Daily post"),
    "zone": mark("Time zone"),
    "threads": mark("Threads"),
    "seasons": mark("Seasons"),
    "pings": mark("Pings"),
    "language": mark("Language"),
}
LENGTHS: dict[SeasonLength, str] = {
    "manual": mark("Ended by hand"),
    "monthly": mark("Monthly"),
    "quarterly": mark("Quarterly"),
}
CHANNELS_NAMED = 3
DECK_MENUS = 3

Blocks = Iterator[Block | None]


def topics(survey: Survey) -> dict[str, str]:
    return TOPICS | {name: game.book.title for name, game in survey.games.items()}


def overview(tr: Translator, survey: Survey) -> Screen:
    told = [
        lines(
            f"**{tr(title)}**" + (" ⚠️" if survey.problems(topic) else ""),
            small(_summary(tr, survey, topic)),
        )
        for topic, title in topics(survey).items()
    ]
    troubled = any(map(survey.problems, topics(survey)))
    return screen(
        f"### ⚙️ {tr('Setup')}",
        lines(*told),
        tr("⚠️ Open a marked setting to see why.") if troubled else None,
        waiting(tr, survey.guild, survey.refused),
        _topic_menu(tr, survey),
        row(erase_button(tr)),
    )


def page(tr: Translator, survey: Survey, topic: str) -> Screen:
    pages = {
        "channels": _channels,
        "daily": _daily,
        "zone": _zone,
        "threads": _threads,
        "seasons": _seasons,
        "pings": _pings,
        "language": _language,
    }
    problems = survey.problems(topic)
    invite = tr("Grant it, or [invite me again]({link}).", link=survey.invite_link)
    return screen(
        lines(f"### {tr(topics(survey)[topic])}", _summary(tr, survey, topic)),
        lines(
            *(f"⚠️ {tr(problem.words)}" for problem in problems),
            invite if any(problem.permission for problem in problems) else None,
        ),
        *(pages[topic](tr, survey) if topic in pages else _defaults(tr, survey, topic)),
        row(
            Button(tr("All settings"), "setup:show", "primary"),
            Button(tr("Reset"), control("setup:reset", topic)),
        ),
    )


def _topic_menu(tr: Translator, survey: Survey) -> Menu:
    options = (Option(topic, tr(title)) for topic, title in topics(survey).items())
    return Menu("setup:open", tr("Change a setting"), tuple(options))


def _summary(tr: Translator, survey: Survey, topic: str) -> str:
    settings = survey.settings

    def role(role_id: int) -> str:
        return f"<@&{role_id}>" if survey.roles(role_id) else tr("a deleted role")

    match topic:
        case "channels":
            names = [f"<#{each}>" for each in survey.channels(*settings.game_channels)]
            if (others := len(names) - CHANNELS_NAMED) > 0:
                names[CHANNELS_NAMED:] = [tr.plural("{n} other", "{n} others", others)]
            return tr.list(names) or tr("Any channel")
        case "daily" if channel := settings.daily_channel:
            place = f"<#{channel}>" if survey.channels(channel) else tr("a deleted channel")
            return tr(
                "At {time} in {channel}", time=tr.time(time(settings.daily_hour)), channel=place
            )
        case "zone":
            zone = settings.calendar.zone.key
            return f"{_zone_name(zone)} · {_time_in(tr, zone, survey.now)}"
        case "threads":
            return (
                tr("For every table") if settings.always_thread else tr("When a channel is taken")
            )
        case "seasons":
            prize = settings.champion_role and tr(
                "champions get {role}", role=role(settings.champion_role)
            )
            return " · ".join(filter(None, [tr(LENGTHS[settings.season]), prize or ""]))
        case "pings" if settings.ping_role:
            return role(settings.ping_role)
        case "language":
            return LANGUAGES.get(settings.language or "") or tr("That of whoever opens a game")
        case "daily" | "pings":
            return tr("Off")
    return _defaults_summary(tr, survey, topic)


def _defaults_summary(tr: Translator, survey: Survey, game: str) -> str:
    book, own = survey.games[game].book, survey.settings.defaults_of(game)
    parts = [tr("{rules} rules", rules=rules_name(own.rules or book.rule_sets[0]))]
    parts += [] if book.solo else [tr(PACES[own.pace or "live"])]
    if own.deck:
        offer = offer_named(survey.offers, game, own.deck)
        parts.append(plain(offer.title(tr) if offer else own.deck))
    return " · ".join(parts)


def _channels(tr: Translator, survey: Survey) -> Blocks:
    chosen = survey.channels(*survey.settings.game_channels)
    yield Picker("setup:channels", tr("Choose channels"), (), 0, OPTIONS, "places", chosen)
    yield small(tr("Their threads count too. The daily is private, and can be played anywhere."))
    if chosen and not text_channels(survey.guild, chosen):
        yield small(tr("Tournaments and game nights need a text channel among them."))


def _daily(tr: Translator, survey: Survey) -> Blocks:
    settings = survey.settings
    chosen = survey.channels(settings.daily_channel)
    hours = (Option(str(n), tr.time(time(n)), chosen=n == settings.daily_hour) for n in range(24))
    yield Menu("setup:hour", tr("The hour"), tuple(hours))
    yield Picker("setup:daily", tr("Post in…"), (), 0, 1, "channels", chosen)
    zone = _zone_name(settings.calendar.zone.key)
    yield small(tr("Hours are in your time zone, {zone}.", zone=zone))
    todays, next_at = survey.daily
    if todays and todays.message_id:
        yield small(tr("Today's is in {channel}.", channel=f"<#{todays.channel_id}>"))
    elif todays and todays.due_at and not todays.problem and not survey.problems("daily"):
        yield small(tr("Today's is being posted now."))
    if chosen:
        yield small(tr("Next post: {date}", date=date_and_time(next_at)))
    elif todays is None:
        yield small(
            tr("If the hour has passed, today's is posted as soon as you choose a channel.")
        )


def _zone(tr: Translator, survey: Survey) -> Blocks:
    calendar = survey.settings.calendar
    ends = date_and_time(calendar.end_of(calendar.day_of(survey.now)))
    yield row(Button(tr("Find your time zone"), "setup:ask", "success"))
    yield small(
        tr(
            "Days, weeks, months and seasons follow it. A change applies from the next daily "
            "({date}), and breaks no streak.",
            date=ends,
        )
    )


def _threads(tr: Translator, survey: Survey) -> Blocks:
    always = survey.settings.always_thread
    options = (
        Option("0", tr("When a channel is taken"), chosen=not always),
        Option("1", tr("For every table"), chosen=always),
    )
    yield Menu("setup:threads", tr("When a table gets a thread"), options)
    yield small(tr("The channel keeps a link with Join, and hears the result."))


def _seasons(tr: Translator, survey: Survey) -> Blocks:
    settings = survey.settings
    lengths = (Option(k, tr(name), chosen=k == settings.season) for k, name in LENGTHS.items())
    channel, role = survey.channels(settings.season_channel), survey.roles(settings.champion_role)
    yield Menu("setup:season", tr("A season's length"), tuple(lengths))
    yield small(tr("Where its end is announced"))
    yield Picker("setup:announce", tr("Choose a channel"), (), 0, 1, "channels", channel)
    yield small(tr("The role that its champions get"))
    yield Picker("setup:champions", tr("A role for its champions"), (), 0, 1, "roles", role)
    if ends := seasons.next_end(settings, survey.now):
        yield small(tr("End of this season: {date}", date=date_and_time(ends)))
    else:
        yield small(tr("`/standings new-season` ends this season."))


def _pings(tr: Translator, survey: Survey) -> Blocks:
    role = survey.roles(survey.settings.ping_role)
    yield Picker("setup:pings", tr("A role to ping"), (), 0, 1, "roles", role)
    yield small(
        tr(
            "For the daily and for open tables. Any member can take it with **Ping me**, on the "
            "daily post and in `/games`, so it must grant nothing, in any channel."
        )
    )


def _language(tr: Translator, survey: Survey) -> Blocks:
    chosen = survey.settings.language
    options = (Option(key, name, chosen=key == chosen) for key, name in LANGUAGES.items())
    yield Menu("setup:language", tr("Choose a language"), tuple(options))
    yield small(tr("For what everyone sees. Private screens follow each member's own Discord."))


def _defaults(tr: Translator, survey: Survey, game: str) -> Blocks:
    book, own = survey.games[game].book, survey.settings.defaults_of(game)
    usual = own.rules or book.rule_sets[0]
    rules = (
        Option(r, tr("{rules} rules", rules=rules_name(r)), chosen=r == usual)
        for r in book.rule_sets
    )
    yield Menu(control("setup:rules", game), tr("Rules"), tuple(rules))
    if not book.solo:
        paces = (Option(k, tr(name), chosen=k == (own.pace or "live")) for k, name in PACES.items())
        yield Menu(control("setup:pace", game), tr("Pace"), tuple(paces))
    offers = [offer for offer in survey.offers if offer.game == game]
    chosen = offer_named(offers, game, own.deck) if own.deck else offers[0]
    decks = [Option(offer.deck_hash, offer.title(tr), chosen=offer == chosen) for offer in offers]
    for first in range(0, len(decks), OPTIONS)[:DECK_MENUS]:
        some = tuple(decks[first : first + OPTIONS])
        yield Menu(control("setup:deck", game, first), tr("Deck"), some)
    yield small(tr("What `/{game} start` uses when its options are left out.", game=game))


def _zone_name(zone: str) -> str:
    return zone.replace("_", " ")


def _time_in(tr: Translator, zone: str, now: float) -> str:
    return tr("now {time}", time=tr.time(datetime.fromtimestamp(now, ZoneInfo(zone)).time()))
