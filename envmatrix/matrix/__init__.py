"""The schema of the data in `matrix/`, and its loader."""
