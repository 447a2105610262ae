"""Sayso's verbs as an MCP server. The caller proposes, and only the user approves."""
