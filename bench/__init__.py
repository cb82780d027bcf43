"""Benchmarks. Run them from the repository's root, after script/setup --bench."""
