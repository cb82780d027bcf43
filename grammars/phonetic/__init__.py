"""From misheard text to a reading, by sound."""
