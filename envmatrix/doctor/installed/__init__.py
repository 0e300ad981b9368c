"""From an installed environment to facts and faults."""
