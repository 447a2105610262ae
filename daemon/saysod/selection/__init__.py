"""From a description of files to the files themselves, and from a template to their new names."""
