"""The daily challenge: dealing it, and its post."""
