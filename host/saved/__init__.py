"""All that outlasts a restart, as one immutable value. The party makes each next one, and the store writes it."""

from host.saved.values import KEPT_OPEN, SEAT, Past, Saved, Sitting, Step, name_key, named

__all__ = ["KEPT_OPEN", "SEAT", "Past", "Saved", "Sitting", "Step", "name_key", "named"]
