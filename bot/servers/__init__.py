"""What the bot knows of each server: settings, calendar, members' names, and whether it is in."""
