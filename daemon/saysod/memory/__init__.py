"""Stored conversations: keeping, searching, compacting and forgetting them."""
