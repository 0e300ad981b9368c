"""The text of each lock format. No input or output."""
