"""The host's voice. `voice` is the way in; `system` and `piper` are the engines, each run as a child process."""
