"""The probability of a run of tokens, summed over every way to align it with the sound.

At each frame the model writes a token or a blank, and jumps 0 to 4 frames. This is the forward algorithm, one token at
a time. Probability only ever shrinks along a path, so the frames that it reaches with less than a floor can be skipped,
at a cost of no more than that floor each.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from audio.recognizers.parakeet.network import Floats, Network

Probabilities = NDArray[np.float64]
LONGEST_JUMP = 4
MAX_TOKENS_PER_FRAME = 2  # Thrice what anyone says: a loop is cut short.
LOOK_AHEAD = 6  # Frames that go to the joint together, since a run costs several times what one more row does.
BATCH = 24  # Prefixes. Each frame of each takes 32 kB.


class Prefix(NamedTuple):
    tokens: tuple[int, ...]
    state: Floats  # The predictor's, before the last token.
    arrivals: Probabilities  # Of having written the tokens and jumped to each frame, or past the end.


@dataclass
class Fork:
    """What can follow a prefix."""

    prefix: Prefix
    state: Floats
    reached: Probabilities  # As `arrivals`, with any blanks since.
    frames: list[int] = field(default_factory=list)
    tokens: list[Floats] = field(default_factory=list)  # At each of these frames.
    jumps: list[Floats] = field(default_factory=list)

    def ending(self) -> float:
        """The probability that the prefix is all there is."""
        return float(self.reached[-LONGEST_JUMP:].sum())

    def following(self, tokens: NDArray[np.intp] | slice) -> Probabilities:
        """For each of these tokens, the probability that the text starts with the prefix and that token."""
        chances = np.array([row[tokens] for row in self.tokens], ndmin=2)
        return np.asarray(np.einsum("f,ft->t", self.reached[self.frames], chances)) if self.frames else np.zeros(1)

    def then(self, token: int) -> Prefix:
        arrivals = np.zeros_like(self.reached)
        for frame, tokens, jumps in zip(self.frames, self.tokens, self.jumps, strict=True):
            arrivals[frame : frame + LONGEST_JUMP + 1] += self.reached[frame] * tokens[token] * jumps
        return Prefix((*self.prefix.tokens, token), self.state, arrivals)


class Lattice:
    def __init__(self, network: Network, encoded: Floats) -> None:
        self._network = network
        self._encoded = encoded
        self.frames = len(encoded)
        self.max_tokens = MAX_TOKENS_PER_FRAME * self.frames
        self.start = Prefix((), network.first_state, np.eye(1, self.frames + LONGEST_JUMP)[0])

    def forks(self, prefixes: Sequence[Prefix], floor: float) -> Iterator[Fork]:
        for first in range(0, len(prefixes), BATCH):
            yield from self._forks(prefixes[first : first + BATCH], floor)

    def _forks(self, prefixes: Sequence[Prefix], floor: float) -> list[Fork]:
        last_tokens = [prefix.tokens[-1] if prefix.tokens else self._network.blank for prefix in prefixes]
        predicted, states = self._network.predict(last_tokens, [prefix.state for prefix in prefixes])
        forks = [Fork(prefix, state, prefix.arrivals.copy()) for prefix, state in zip(prefixes, states, strict=True)]
        spans = {index: span for index, fork in enumerate(forks) if (span := self._span(fork, 0, floor))}
        while spans:
            sums = [self._encoded[span.start : span.stop] + predicted[index] for index, span in spans.items()]
            rows = zip(*self._network.join(np.concatenate(sums)), strict=True)
            for index, span in spans.items():
                for frame in span:
                    self._visit(forks[index], frame, *next(rows))
            spans = {
                index: span for index, done in spans.items() if (span := self._span(forks[index], done.stop, floor))
            }
        return forks

    def _span(self, fork: Fork, start: int, floor: float) -> range | None:
        """The next frames to visit."""
        live = np.flatnonzero(fork.reached[start : self.frames] > floor)
        return range(start + live[0], min(start + live[0] + LOOK_AHEAD, self.frames)) if len(live) else None

    def _visit(self, fork: Fork, frame: int, tokens: Floats, jumps: Floats) -> None:
        fork.frames.append(frame)
        fork.tokens.append(tokens)
        fork.jumps.append(jumps)
        blanks = fork.reached[frame] * tokens[-1] * jumps
        fork.reached[frame + 1 : frame + LONGEST_JUMP + 1] += blanks[1:]
        fork.reached[frame + 1] += blanks[0]  # A blank always moves on.
