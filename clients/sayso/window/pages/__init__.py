"""Each subclass of `Page` that a module here defines appears in the sidebar."""
