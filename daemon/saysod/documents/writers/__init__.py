"""Blocks in, a file's bytes out. These modules run in the child process."""
