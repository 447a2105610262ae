"""The Python client of the Sayso daemon."""
