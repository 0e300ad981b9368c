"""How long jobs report what they are doing, without printing."""

from collections.abc import Callable

Progress = Callable[[str], None]
"""Takes one line that says what is happening now."""


def silent(_line: str) -> None:
    """A `Progress` that shows nothing."""
