"""What takes the place of a step, or of its files, since the model planned it without seeing the folder."""
