"""Each language's words for days, hours and waits. Babel has the weekdays and the months.

Words are separated by commas. Where they stand for numbers, semicolons separate the numbers.
Case and accents do not matter.
"""
# ruff: noqa: RUF001

import re
import unicodedata
from functools import cache

from babel import Locale

from bot.i18n.letters import as_typed

# What the first group of each kind stands for. The groups that follow count up from it.
FIRST = {"relative": -1, "number": 1, "month": 1}

ENGLISH = {
    "relative": "yesterday; today; tomorrow, tmrw, tmr, tomorow, tommorow, tommorrow; "
    "day after tomorrow, the day after tomorrow",
    "weekday": "; tues; weds; thur, thurs",
    "number": "one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve",
    "on": "on, on the, the",
    "the": "the, on the",
    "th": "st, nd, rd, th",
    "of": "of",
    "this": "this",
    "coming": "coming, this coming",
    "next": "next",
    "next_week": "next week",
    "at": "at, @, around, at around, from, starting at",
    "oclock": "o'clock, oclock, h, hrs",
    "am": "am, a.m",
    "pm": "pm, p.m, p",
    "noon": "noon, midday, 12 noon, 12:00 noon",
    "midnight": "midnight, 12 midnight",
    "tonight": "tonight, tonite",
    "morning": "morning, in the morning",
    "afternoon": "afternoon, in the afternoon",
    "evening": "evening, in the evening",
    "night": "night, nite, at night",
    "sharp": "sharp",
    "past": "past, after",
    "until": "to",
    "half_past": "half past",
    "half": "half",
    "quarter_past": "quarter past, a quarter past, quarter after",
    "quarter_to": "quarter to, a quarter to",
    "in": "in, +",
    "later": "from now, later",
    "ago": "ago",
    "one": "a, an",
    "and": "and",
    "and_half": "and a half",
    "minutes": "m, min, mins, minute, minutes",
    "hours": "h, hr, hrs, hour, hours",
    "days": "d, day, days",
    "weeks": "w, week, weeks",
    "quarters": "quarter of an hour, a quarter of an hour; half an hour, a half hour, half hour",
}
GERMAN = {
    "relative": "gestern; heute, heut; morgen; übermorgen, uebermorgen",
    "weekday": ";;;;; sonnabend",
    "month": ";; maerz, mrz",
    "number": "eins, ein; zwei; drei; vier; fünf; sechs; sieben; acht; neun; zehn; elf; zwölf",
    "on": "am, den, dem, der",
    "the": "am, den, dem, der",
    "th": ".",
    "this": "diesen, dieser, diesem",
    "coming": "kommenden, kommender",
    "next": "nächsten, nächster, naechsten",
    "next_week": "nächste woche, nächster woche, naechste woche, kommende woche",
    "at": "um, ab, gegen, so um, so gegen",  # "so" is also short for Sonntag
    "oclock": "uhr",
    "noon": "mittag",
    "midnight": "mitternacht",
    "morning": "morgens, früh, frueh, am morgen, vormittag, vormittags, am vormittag",
    "morrow": "morgen",
    "midday": "mittag, mittags",
    "afternoon": "nachmittag, nachmittags, am nachmittag",
    "evening": "abend, abends, am abend",
    "night": "nacht, nachts, in der nacht",
    "past": "nach",
    "to": "vor",
    "half_to": "halb",
    "quarter_past": "viertel nach",
    "quarter_to": "viertel vor, dreiviertel",
    "one": "einer, einem, eine",
    "and": "und",
    "minutes": "minuten",
    "hours": "std, stunde, stunden",
    "days": "tag, tage, tagen",
    "weeks": "woche, wochen",
    "quarters": "einer viertelstunde; einer halben stunde; einer dreiviertelstunde;;; "
    "anderthalb stunden, eineinhalb stunden",
}
SPANISH = {
    "relative": "ayer; hoy; mañana; pasado mañana",
    "number": "una; dos; tres; cuatro; cinco; seis; siete; ocho; nueve; diez; once; doce",
    "on": "el, del, el día, día",
    "the": "el, el día, día, del día",
    "th": "º, ro",
    "of": "de, del",
    "this": "este, esta",
    "next": "próximo, que viene",
    "next_week": "la próxima semana, la semana que viene, de la próxima semana, "
    "de la semana que viene",
    "at": "a las, a la, las, a, al, sobre las, a eso de las",
    "oclock": "hs, hr, horas",
    "sharp": "en punto",
    "less": "menos",
    "for": "de, para",
    "am": "a. m",
    "pm": "p. m",
    "noon": "mediodía",
    "midnight": "medianoche",
    "morning": "de la mañana, por la mañana, en la mañana, a la mañana",
    "morrow": "mañana",
    "midday": "del mediodía, del día",
    "afternoon": "tarde, de la tarde, por la tarde, en la tarde, a la tarde",
    "night": "noche, de la noche, por la noche, en la noche, a la noche",
    "small_hours": "de la madrugada",
    "and_half": "y media, y medio",
    "and_quarter": "y cuarto",
    "less_quarter": "menos cuarto",
    "in": "en, dentro de",
    "one": "un",
    "and": "y",
    "minutes": "minuto, minutos",
    "hours": "hora, horas, hs",
    "days": "día, días",
    "weeks": "semana, semanas",
    "quarters": "un cuarto de hora; media hora; tres cuartos de hora",
}
FRENCH = {
    "relative": "hier; aujourd'hui, aujourdhui, auj, ajd; demain; après-demain",
    "number": "une; deux; trois; quatre; cinq; six; sept; huit; neuf; dix; onze; douze",
    "on": "le",
    "the": "le",
    "th": "er",
    "this": "ce, cet, cette",
    "coming": "prochain",
    "next_week": "la semaine prochaine, de la semaine prochaine, semaine prochaine",
    "at": "à, vers, dès, à partir de",
    "oclock": "heure, heures",
    "sharp": "pile, précises",
    "less": "moins",
    "noon": "midi",
    "midnight": "minuit",
    "morning": "matin, du matin, au matin, le matin",
    "afternoon": "après-midi, aprem, de l'après-midi, l'après-midi",
    "evening": "soir, du soir, au soir, le soir",
    "night": "nuit, dans la nuit",
    "and_half": "et demie, et demi",
    "and_quarter": "et quart",
    "less_quarter": "moins le quart, moins quart",
    "in": "dans, d'ici",
    "one": "un",
    "and": "et",
    "minutes": "mn",
    "hours": "heure, heures",
    "days": "j, jour, jours",
    "weeks": "semaine, semaines",
    "quarters": "un quart d'heure; une demi-heure; trois quarts d'heure",
}
PORTUGUESE = {
    "relative": "ontem; hoje, hj; amanhã, amnh; depois de amanhã",
    "weekday": "segunda; terça; quarta; quinta; sexta",
    "number": "uma; duas, dois; três; quatro; cinco; seis; sete; oito; nove; dez; onze; doze",
    "on": "na, no, de, em, dia, no dia, do dia",
    "the": "dia, no dia, do dia",
    "th": "º",
    "of": "de",
    "this": "este, esta, esse, essa, neste, nesta, nesse, nessa",
    "next": "próximo, próxima, que vem",
    "next_week": "semana que vem, da semana que vem, na semana que vem, próxima semana, "
    "da próxima semana, na próxima semana",
    "at": "às, à, ao, pelas, umas, a partir das, por volta das",
    "oclock": "hs, hr, hora, horas",
    "sharp": "em ponto",
    "to": "para as, pras",
    "for": "de, para",
    "noon": "meio-dia",
    "midnight": "meia-noite",
    "morning": "manhã, da manhã, de manhã, pela manhã, cedo",
    "afternoon": "tarde, da tarde, à tarde, de tarde",
    "night": "noite, da noite, à noite, de noite",
    "small_hours": "da madrugada, de madrugada",
    "and_half": "e meia, e meio",
    "and_quarter": "e quinze",
    "in": "em, daqui a, daqui, dentro de",
    "one": "um",
    "and": "e",
    "minutes": "minuto, minutos",
    "hours": "hora, horas, hs",
    "days": "dia, dias",
    "weeks": "semana, semanas",
    "quarters": "; meia hora",
}
RUSSIAN = {
    "relative": "вчера; сегодня; завтра; послезавтра",
    "weekday": "пон;; среду;; пятницу; субботу; вск",
    "number": "один, одну; два, две; три; четыре; пять; шесть; семь; восемь; девять; десять; "
    "одиннадцать; двенадцать",
    "on": "в, во, на",
    "th": "го, -го, е, -е",
    "of_month": "числа",
    "year": "г, года",
    "this": "эту, этот, это, эта, этим, этой",
    "coming": "ближайшую, ближайший, ближайшее",
    "next": "следующую, следующий, следующее, следующая, след",
    "next_week": "на следующей неделе, на след неделе",
    "at": "в, к, с, на, около",
    "for": "на",
    "oclock": "ч, час, часа, часов",
    "one_oclock": "час",
    "noon": "полдень",
    "midnight": "полночь",
    "morning": "утра, утром",
    "midday": "дня, днём",
    "evening": "вечера, вечером",
    "night": "ночи, ночью",
    "in": "через",
    "and": "и",
    "minutes": "м, мин, минуту, минуты, минут",
    "hours": "ч, час, часа, часов",
    "days": "д, день, дня, дней, сутки, суток",
    "weeks": "неделю, недели, недель",
    "lone_unit": "минуту, час, сутки, неделю",  # "через час" needs no number
    "quarters": "четверть часа; полчаса, пол часа;;;; полтора часа",
}
LANGUAGES = {
    "en": ENGLISH,
    "de": GERMAN,
    "es": SPANISH,
    "fr": FRENCH,
    "pt": PORTUGUESE,
    "ru": RUSSIAN,
}

Vocabulary = dict[str, dict[str, int]]  # by kind, each word with the number that it stands for


def plain(text: str) -> str:
    """In lower case, without accents, and with a space for a hyphen between words."""
    letters = unicodedata.normalize("NFKD", as_typed(text).casefold())
    text = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", text).split())


@cache
def vocabulary(language: str) -> Vocabulary:
    """That language's words, and English ones."""
    found: Vocabulary = {kind: {} for words in LANGUAGES.values() for kind in words}
    for each in ("en", language):
        for kind, groups in LANGUAGES[each].items():
            for value, group in enumerate(groups.split(";"), FIRST.get(kind, 0)):
                found[kind] |= {plain(word): value for word in group.split(",") if word.strip()}
        locale = Locale(each)
        for kind, names in (("weekday", locale.days), ("month", locale.months)):
            for context in ("format", "stand-alone"):
                for width in ("wide", "abbreviated"):
                    named = names[context][width].items()
                    found[kind] |= {plain(name).rstrip("."): value for value, name in named}
    found["fives"] = {word: n for word, n in found["number"].items() if n % 5 == 0}
    months = found["month"]
    # The first three or four letters serve too, unless two months share them, as in French.
    for short in {name[:length] for name in months for length in (3, 4)}:
        if len(fitting := {n for name, n in months.items() if name.startswith(short)}) == 1:
            months[short] = fitting.pop()
    return found
