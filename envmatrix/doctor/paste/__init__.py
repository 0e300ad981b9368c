"""From pasted text to facts."""
