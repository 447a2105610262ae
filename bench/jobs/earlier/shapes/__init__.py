"""The shapes of job that several of these suites share."""
