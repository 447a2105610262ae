"""Agents and rules, as data: what they are, where they are kept, and how they travel."""
