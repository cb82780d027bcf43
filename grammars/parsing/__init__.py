"""From exact text to a reading."""
