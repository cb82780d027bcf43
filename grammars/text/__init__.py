"""Folding, and number words."""
