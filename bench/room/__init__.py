"""The running host in the virtual room: how quickly it answers, and what it costs. See docs/sound.md."""
