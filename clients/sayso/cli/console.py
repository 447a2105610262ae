"""The styled side of stderr."""

from rich.console import Console

# With markup, emoji codes and highlighting off, a string is only ever text.
console = Console(stderr=True, markup=False, emoji=False, highlight=False)
