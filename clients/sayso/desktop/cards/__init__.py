"""The review card, which shows what is asked and sends the answer."""
