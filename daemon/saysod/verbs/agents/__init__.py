"""The built-in agents' own verbs, and the one that runs a custom tool."""
