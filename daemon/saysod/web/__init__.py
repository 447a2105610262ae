"""Searching and fetching, on public addresses only."""
