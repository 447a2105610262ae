"""The MCP servers that the user has added, and their tools."""
