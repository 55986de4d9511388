"""Screenshots of every phase, taken in a real browser from the demo's page."""
