"""Answers, summaries and decks, made from passages that code selects and can cite."""
