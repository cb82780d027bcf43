"""Starts the host at boot, as a systemd unit of an ordinary user: only those have an audio session."""
