"""The times of day that an hour, as it was said, can mean."""

from bot.competitions.start_times.grammar import Clock, Period, Said

# In hours from the start of the day that was named. A night runs on into the next day.
HOURS_OF: dict[Period, set[int]] = {
    "morning": {*range(13)},
    "midday": {*range(11, 19)},
    "afternoon": {*range(12, 22)},
    "evening": {*range(16, 27)},
    "night": {*range(6), *range(18, 30)},
    "small_hours": {*range(7), *range(24, 31)},
}
# Those who write these languages would put 22:30 if they meant the evening.
ROUND_THE_CLOCK = ("de", "fr", "pt", "ru")


def minutes_meant(said: Said, language: str) -> list[int]:
    """From the start of the day that was named."""
    clock = said.clock
    if clock is None:
        return []
    hour, on_the_dial = clock.hour, 1 <= clock.hour <= 12
    hours = {hour % 12, hour % 12 + 12, hour % 12 + 24} if on_the_dial else {hour}
    if clock.half:
        hours = {each for each in hours if (each % 24 >= 12) == (clock.half == "pm")}
    if said.period:
        hours = (hours | {24} if hour == 0 else hours) & HOURS_OF[said.period]
        if said.period == "night" and hour in (0, 12):  # "Friday night at 12" ends Friday
            hours -= {0}
    elif clock.half:
        # "Friday at midnight" and "Friday 12am" are said of both ends of Friday.
        both_ends = clock.midnight or (hour == 12 and said.date is None)
        hours = {each for each in hours if each < 24 or both_ends}
    elif _either_midnight(said, clock, language):
        hours = {hour, 24}
    elif (
        clock.padded or hour >= 12 or (hour > 9 and clock.digital and _by_24_hours(said, language))
    ):
        hours = {hour}
    else:
        hours = {each for each in hours if each < 24}
    return sorted(60 * each + clock.minute for each in hours)


def _either_midnight(said: Said, clock: Clock, language: str) -> bool:
    """Whether the midnight that ends the day may be meant, as by "Friday at 12" or "0 Uhr"."""
    if clock.hour == 12:
        return clock.minute < 0 or not (clock.digital or language in ROUND_THE_CLOCK)
    return (clock.hour, clock.minute) == (0, 0) and said.date is None


def _by_24_hours(said: Said, language: str) -> bool:
    technical = (said.zone or "").startswith("utc") or bool(said.date and said.date.year_first)
    return technical or language in ROUND_THE_CLOCK
