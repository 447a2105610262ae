"""The models that Sayso knows, and those that are installed."""
