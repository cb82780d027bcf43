"""What can go wrong with sound. Each message is one line for the user: the cause, then the remedy."""


class AudioError(Exception):
    """A device, library, voice or model cannot be used."""


class BadRecordingError(AudioError):
    """A sound file that the user named cannot be read or written."""
