"""Package indexes and wheel folders, and the files that they list."""
