"""Making the champion's weights. The bot itself imports nothing from here."""
