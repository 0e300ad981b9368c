"""`matrix show`, `check`, `refresh` and `page`."""
