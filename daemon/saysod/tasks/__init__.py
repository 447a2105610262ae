"""Carrying a request or a plan from the planner through the gate to its receipt."""
