"""Verbs for commands, archives and the machine."""
