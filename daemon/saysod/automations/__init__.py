"""The rules that Sayso keeps carrying out."""
