"""Helpers and synthetic clips that the tests and the benchmarks share."""
