"""What an utterance was taken for."""

from dataclasses import dataclass

from grammars.templates.tree import Slots


@dataclass(frozen=True)
class Reading:
    intent: str
    slots: Slots = ()  # In the order said. A slot may come several times.
    unsure: bool = False  # Likely, but not enough to act on: the host asks, and a yes does it.
    rest: str = ""  # Further set-up steps said in the same breath. They are read once this one is done.

    def has(self, slot: str) -> bool:
        return any(name == slot for name, _ in self.slots)

    def texts(self, slot: str) -> list[str]:
        """The slot's values, each once."""
        return list(dict.fromkeys(str(value) for name, value in self.slots if name == slot))

    def numbers(self, slot: str) -> list[int]:
        return [int(value) for name, value in self.slots if name == slot]

    def text(self, slot: str) -> str | None:
        """The slot's last value, as people correct themselves."""
        return next((str(value) for name, value in reversed(self.slots) if name == slot), None)

    def number(self, slot: str) -> int | None:
        return next(reversed(self.numbers(slot)), None)


@dataclass(frozen=True)
class Understanding:
    readings: tuple[Reading, ...] = ()  # Best first. None for talk.
    addressed: bool = False  # The host's name was said.
    is_talk: bool = False  # It has no reading because a decoy or a veto says so, and not for want of a match.
