"""The real clock, with a microphone and a speaker."""
