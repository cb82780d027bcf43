"""How well, and how fast, the host hears. See docs/hearing.md."""
