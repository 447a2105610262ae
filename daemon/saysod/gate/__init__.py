"""What may be done, and who said yes."""
