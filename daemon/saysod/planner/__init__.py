"""From a request in words to calls."""
