"""Verbs for the tools of MCP servers."""
