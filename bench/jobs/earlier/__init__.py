"""Older suites, which show whether a change has broken what worked. The planner has been tuned on them."""
