"""Locking on conda-forge, through conda-lock."""
