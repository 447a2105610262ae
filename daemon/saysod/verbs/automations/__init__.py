"""The verbs that make a plan into an automation, and that run one."""
