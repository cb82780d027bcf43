"""All that outlasts a restart, as one immutable value. The party makes each next one, and the store writes it."""

from host.saved.values import SEAT, Saved, Sitting, Step, name_key, named

__all__ = ["SEAT", "Saved", "Sitting", "Step", "name_key", "named"]
