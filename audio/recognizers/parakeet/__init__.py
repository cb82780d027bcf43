"""NVIDIA's Parakeet TDT: a whole sound in, and the true probability of any sentence out."""

from collections.abc import Iterable, Sequence
from math import inf
from pathlib import Path

from audio.recognizers import Hypothesis, Transcript
from audio.recognizers.parakeet.features import NO_SOUND, conditioned, rows_before, spectrogram
from audio.recognizers.parakeet.lattice import Lattice
from audio.recognizers.parakeet.network import SUBSAMPLING, Aborted, Network
from audio.recognizers.parakeet.scoring import score_sentences
from audio.recognizers.parakeet.search import search
from audio.recognizers.parakeet.spelling import Vocabulary, plain
from audio.sound import Samples

__all__ = ["NO_SOUND", "Aborted", "Heard", "Parakeet"]

DEPTH = 16.0  # A sentence whose log probability is this far under the best one's is not worth the time.
MARGIN = 6.0  # Paths that are this far under a sentence's log probability add next to nothing to it.


class Parakeet:
    """For one thread at a time, except `abort`.

    The model cannot be told the language, and guesses it badly from a few words. `lead_in` is a little speech in the
    right one, which it hears before each sound, and does not write.
    """

    def __init__(self, folder: Path, threads: int = 1, lead_in: Samples = NO_SOUND) -> None:
        self._lead_in = lead_in
        self._network = Network(folder, threads)
        self._vocabulary = Vocabulary(self._network.tokens)

    def hear(self, sound: Samples) -> "Heard":
        """Sound of any level and length. This is the costly step."""
        self._network.resume()
        encoded = self._network.encode(spectrogram(conditioned(sound, self._lead_in)))
        return Heard(Lattice(self._network, encoded[rows_before(self._lead_in) // SUBSAMPLING :]), self._vocabulary)

    def abort(self) -> None:
        """What is under way raises Aborted, and so does all else until the next `hear`."""
        self._network.abort()


class Heard:
    """One sound. Every score is log P(words | sound), over all alignments and all ways to write those words."""

    def __init__(self, lattice: Lattice, vocabulary: Vocabulary) -> None:
        self._lattice = lattice
        self._vocabulary = vocabulary
        self._best = inf  # The score of the likeliest words, once they are found.

    def transcripts(self, favoured: Iterable[str] = (), count: int = 5) -> Transcript:
        """Favoured words are looked for harder, and scored like any other.

        The likeliest words are always there, even if the empty text is likelier.
        """
        found = self._search(favoured, count)
        depth = found[0].score - min(one.score for one in found) + MARGIN
        found += [Hypothesis("", -inf)] * bool(found[0].text)
        scores = self.score([one.text for one in found], depth)
        # The search's own score leaves out most spellings, but a text that was found has at least that.
        scored = (Hypothesis(one.text, max(one.score, score)) for one, score in zip(found, scores, strict=True))
        return tuple(sorted((one for one in scored if one.score > -inf), key=lambda one: -one.score))

    def score(self, sentences: Sequence[str | Sequence[str]], depth: float = DEPTH) -> list[float]:
        """A sentence is a text, or several that count as one, such as in digits and in words.

        Case, accents, punctuation and hyphens make no difference. Within a few nats of `depth` under the best
        transcript, a score is too low; beyond, it is minus infinity.
        """
        if self._best == inf:
            self._search((), 1)
        spellings = [{plain(text) for text in ([one] if isinstance(one, str) else one)} for one in sentences]
        return score_sentences(self._lattice, self._vocabulary, spellings, self._best - depth)

    def _search(self, favoured: Iterable[str], count: int) -> list[Hypothesis]:
        found = search(self._lattice, self._vocabulary, favoured, count) or [Hypothesis("", 0.0)]
        self._best = found[0].score
        return found
