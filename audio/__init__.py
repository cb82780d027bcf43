"""Sound: devices, echo, end of speech, recognisers, voices and model files."""
