"""/setup: a server's settings, on one private screen."""
