"""The Sayso daemon: it plans, rehearses, asks, commits and records."""
