"""Verbs that answer or ask back, and touch no file."""
