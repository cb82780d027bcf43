"""The table page: what it shows, what a tap does, and the server behind it."""
