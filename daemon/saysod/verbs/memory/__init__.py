"""Verbs on stored conversations."""
