"""What sets automations off: watching folders, keeping time, and starting each run as a task."""
