"""A smart speaker on the network, as microphone and speaker, through ESPHome's API."""
