"""Verbs that read, compute from and write documents."""
