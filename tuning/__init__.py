"""Tunes the encoder that the planner's hunches read a request with. Only this needs PyTorch."""
