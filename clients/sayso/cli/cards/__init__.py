"""Draws cards, and takes the answers to them."""
