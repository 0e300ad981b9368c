"""`lock`: from a stack and other requirements to every file to install."""
