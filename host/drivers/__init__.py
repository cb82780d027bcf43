"""What moves the loop: a virtual clock for piped text and recordings, or the real one."""
