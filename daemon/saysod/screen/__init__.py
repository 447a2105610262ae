"""Seeing the screen and acting on it."""
