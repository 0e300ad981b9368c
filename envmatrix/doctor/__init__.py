"""`doctor`: from a pasted error or an environment to its likely causes."""
