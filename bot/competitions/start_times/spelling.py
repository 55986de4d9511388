"""Writing a start time out."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.i18n import Translator
from bot.servers.zones import offset_name


def spelled(tr: Translator, when: float, zone: ZoneInfo) -> str:
    moment = datetime.fromtimestamp(when, zone)
    return f"{format_date(moment, 'full', tr.locale)}, {tr.time(moment.time())}"


def exact(tr: Translator, when: float, zone: ZoneInfo) -> str:
    """Words that are read back as that minute and no other, whenever they are read."""
    padded = re.sub(r" (\d:\d\d)$", r" 0\1", spelled(tr, when, zone))  # Spanish has "8:30"
    return f"{padded} ({offset_name(datetime.fromtimestamp(when, zone))})"
