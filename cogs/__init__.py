"""Everything that faces Discord: commands, controls, screens and their wording."""
