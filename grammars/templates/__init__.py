"""From YAML templates to a word tree."""
