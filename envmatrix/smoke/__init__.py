"""`verify`: running the smoke tests, and their report."""
