"""Finds the segments of speech in the microphone's sound."""
