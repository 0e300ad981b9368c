"""Running uv. No other package knows its flags or reads its output."""
