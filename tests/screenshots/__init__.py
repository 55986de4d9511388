"""Screenshots of every phase, taken in a real browser from the simulated server's page."""
