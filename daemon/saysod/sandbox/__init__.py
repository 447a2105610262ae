"""Running a command on a stand-in for the workspace, and reading back what it changed."""
