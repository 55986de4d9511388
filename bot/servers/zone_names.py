"""What people call time zones, countries and cities, beyond the names that Babel has."""
# ruff: noqa: RUF001

# The zones that are most likely to be meant, roughly by how many people live in each.
_LIKELIEST = """
    America/New_York America/Chicago America/Los_Angeles America/Denver Europe/London Europe/Berlin
    Europe/Paris Europe/Madrid America/Sao_Paulo Europe/Moscow Asia/Kolkata America/Mexico_City
    America/Toronto Europe/Rome Europe/Warsaw Europe/Amsterdam Europe/Kyiv Europe/Athens
    Europe/Bucharest Europe/Helsinki Europe/Istanbul Asia/Tokyo Asia/Shanghai Asia/Seoul Asia/Manila
    Asia/Jakarta Asia/Singapore Asia/Bangkok Asia/Ho_Chi_Minh Australia/Sydney America/Bogota
    America/Argentina/Buenos_Aires America/Lima America/Santiago America/Caracas America/Vancouver
    America/Edmonton America/Winnipeg America/Halifax America/Phoenix America/Anchorage
    Pacific/Honolulu Europe/Lisbon Europe/Dublin Europe/Brussels Europe/Vienna Europe/Zurich
    Europe/Stockholm Europe/Prague Europe/Minsk Africa/Johannesburg Africa/Cairo Africa/Lagos
    Africa/Nairobi Asia/Jerusalem Asia/Riyadh Asia/Dubai Asia/Tehran Asia/Karachi Asia/Dhaka
    Asia/Hong_Kong Asia/Taipei Asia/Kuala_Lumpur Asia/Almaty Asia/Tashkent Asia/Yekaterinburg
    Asia/Novosibirsk Europe/Samara Asia/Omsk Asia/Irkutsk Asia/Vladivostok Europe/Kaliningrad
    Australia/Brisbane Australia/Perth Australia/Adelaide Australia/Darwin Pacific/Auckland
    America/Manaus America/Rio_Branco America/Tijuana America/Cancun America/Hermosillo
    America/Guayaquil America/Montevideo America/Puerto_Rico America/St_Johns Atlantic/Canary
    Asia/Makassar Africa/Kinshasa Asia/Ulaanbaatar
"""
LIKELIEST = _LIKELIEST.split()

# People write EST or MEZ all year round, so each stands for a place and not for an offset.
# One that is listed for several zones can mean any of them.
EVERYDAY = {
    "UTC": "UTC, GMT, Zulu",
    "America/New_York": "ET, EST, EDT, Eastern, East Coast, US Eastern, Eastern US, "
    "hora del Este, heure de l'Est",
    "America/Chicago": "CT, CST, CDT, Central, US Central, Central US",
    "America/Denver": "MT, MST, MDT, Mountain, US Mountain",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT, PST, PDT, Pacific, West, West Coast, US Pacific, "
    "Pacífico, Pacifique",
    "America/Anchorage": "AKT, AKST, AKDT",
    "Pacific/Honolulu": "HST",
    "America/Halifax": "AST, ADT, Atlantic",
    "America/Puerto_Rico": "AST, Atlantic",
    "America/St_Johns": "NST, NDT",
    "America/Mexico_City": "CST, CDMX, hora del Centro",
    "America/Bogota": "COT",
    "America/Santiago": "CLT, CLST",
    "America/Argentina/Buenos_Aires": "ART",
    "America/Sao_Paulo": "BRT, BRST",
    "Europe/London": "GMT, BST, British",
    "Europe/Dublin": "IST, Irish",
    "Europe/Lisbon": "WET, WEST, WEZ, WESZ, Western European",
    "Europe/Berlin": "CET, CEST, MEZ, MESZ, HEC, HNEC, HAEC, Central European, Central Europe, "
    "German, deutsche Zeit, deutscher Zeit",
    "Europe/Paris": "French, heure française",
    "Europe/Madrid": "hora española, hora peninsular",
    "Europe/Athens": "EET, EEST, OEZ, OESZ, Eastern European",
    "Europe/Moscow": "MSK, МСК, по МСК, по Москве, по московскому времени",
    "Europe/Kyiv": "по Киеву",
    "Africa/Johannesburg": "SAST",
    "Africa/Lagos": "WAT",
    "Africa/Nairobi": "EAT",
    "Asia/Kolkata": "IST, Indian",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Riyadh": "AST",
    "Asia/Karachi": "PKT",
    "Asia/Jakarta": "WIB",
    "Asia/Shanghai": "CST",
    "Asia/Hong_Kong": "HKT",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Sydney": "AET, AEST, AEDT",
    "Australia/Brisbane": "AEST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Perth": "AWST",
    "Pacific/Auckland": "NZT, NZST, NZDT",
}

COUNTRIES = {
    "US": "US, USA, America, United States of America, Amerika, EEUU, EUA, États-Unis d'Amérique, "
    "Estados Unidos de América, США, Америка, Штаты",
    "GB": "UK, GB, Britain, Great Britain, England, Scotland, Wales, Northern Ireland, "
    "Großbritannien, Schottland, Gran Bretaña, Inglaterra, Escocia, Grande-Bretagne, Angleterre, "
    "Écosse, Grã-Bretanha, Англия, Британия, Шотландия",
    "AE": "UAE, Emirates, VAE, EAU",
    "BR": "BR",
    "BY": "Белоруссия, Weißrussland",
    "CD": "DRC, RDC, Congo",
    "CG": "Congo",
    "CI": "Ivory Coast",
    "CZ": "Czech Republic, Tschechische Republik, República Checa, République tchèque",
    "DE": "BRD",
    "KR": "Korea, Corea, Corée, Coreia, Корея, Южная Корея",
    "MM": "Myanmar, Burma",
    "NL": "Holland, Holanda, Hollande, Голландия",
    "NZ": "NZ",
    "PS": "Palestine",
    "RU": "РФ, Russian Federation",
    "TR": "Turkey",
    "ZA": "ЮАР",
}

# Large cities and other places after which no zone is named, or which share a zone's name.
PLACES = {
    "America/New_York": "Atlanta, Boston, Miami, NY, NYC, Philadelphia, Washington, Washington DC, "
    "Florida, Georgia, Massachusetts, New Jersey, North Carolina, Ohio, Pennsylvania, Virginia",
    "America/Chicago": "Austin, Dallas, Houston, Minneapolis, Illinois, Minnesota, Texas",
    "America/Denver": "Colorado, Utah",
    "America/Phoenix": "Arizona",
    "America/Los_Angeles": "Las Vegas, Portland, San Diego, San Francisco, Seattle, California, "
    "Oregon, Washington",
    "America/Anchorage": "Alaska",
    "Pacific/Honolulu": "Hawaii",
    "America/Toronto": "Montreal, Ottawa, Ontario, Quebec",
    "America/Edmonton": "Calgary, Alberta",
    "America/Vancouver": "British Columbia",
    "America/Puerto_Rico": "San Juan",
    "America/Sao_Paulo": "Belo Horizonte, Brasilia, Rio de Janeiro",
    "Europe/London": "Edinburgh, Glasgow, Manchester",
    "Europe/Berlin": "Cologne, Frankfurt, Hamburg, Munich",
    "Europe/Paris": "Lyon, Marseille",
    "Europe/Madrid": "Barcelona, Córdoba, Mérida",
    "Atlantic/Canary": "Canary Islands, Canaria",
    "Europe/Rome": "Milan",
    "Europe/Moscow": "Saint Petersburg, St Petersburg, Petersburg, Санкт-Петербург",
    "Europe/Kyiv": "Kiev",
    "Asia/Kolkata": "Bangalore, Bengaluru, Chennai, Delhi, Mumbai, New Delhi",
    "Asia/Shanghai": "Beijing, Shenzhen",
    "Asia/Tokyo": "Osaka",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Africa/Johannesburg": "Cape Town",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "Wellington",
}
