"""The rules, and the choice of a stack. No input or output."""
