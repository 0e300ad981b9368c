"""Files, processes, shells and addresses."""
