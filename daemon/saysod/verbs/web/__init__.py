"""Verbs that go out to the web. What they send comes from their arguments alone, never from a file or a step."""
