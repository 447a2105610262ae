"""Verbs that look at the screen and act on it."""
