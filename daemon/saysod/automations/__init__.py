"""The rules that Sayso keeps carrying out, and what it remembers of the files that they have met."""
