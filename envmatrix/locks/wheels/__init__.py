"""Finding a stack that locks together with the other requirements."""
