"""Verbs on sets of files."""
