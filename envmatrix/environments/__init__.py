"""`setup`: installing a lock into an environment."""
