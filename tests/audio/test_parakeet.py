"""The arithmetic is checked on a tiny random model, and the hearing on the real one, if it is on disk."""

import math
import threading
from collections import Counter
from functools import cache

import numpy as np
import pytest
import soundfile

from audio.errors import AudioError
from audio.files.recordings import read_recording
from audio.models.onnx_graph import Graph
from audio.models.parakeet_conversion import REACH, convert
from audio.native import import_onnxruntime
from audio.recognizers.parakeet import Aborted, Parakeet
from audio.recognizers.parakeet.features import conditioned, spectrogram
from audio.recognizers.parakeet.lattice import Lattice
from audio.recognizers.parakeet.network import Network
from audio.recognizers.parakeet.spelling import plain
from audio.sound import RATE
from host.hearing.engines import LEAD_IN
from testkit.command import ROOT
from testkit.models import store_at
from testkit.tiny_parakeet import TOKENS, published_files


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    source, folder = tmp_path_factory.mktemp("published"), tmp_path_factory.mktemp("converted")
    for name, content in published_files().items():
        (source / name).write_bytes(content)
    convert(source, folder)
    return folder


@pytest.fixture(scope="module")
def real():
    folder = store_at().find("parakeet", "fr")
    if folder is None:
        pytest.skip("no Parakeet model: run `troubadour models download parakeet`")
    return Parakeet(folder)


def noise(seed, seconds):
    return np.random.default_rng(seed).normal(0, 0.1, int(seconds * RATE)).astype("f4")


def clip(path):
    sound, rate = soundfile.read(ROOT / f"{path}.ogg", dtype="float32")
    assert rate == RATE
    return sound


def lattice_of(folder, sound):
    network = Network(folder, 1)
    encoded = network.encode(spectrogram(conditioned(sound)))
    return network, encoded, Lattice(network, encoded)


def test_a_quantised_layer_is_close_to_the_exact_one(tmp_path):
    dice = np.random.default_rng(0)
    x, weight = dice.normal(size=(3, 300)).astype("f4"), dice.normal(size=(40, 300)).astype("f4")
    weight[0] = 0
    graph = Graph(tmp_path / "layer.onnx")
    graph.save(graph.linear(graph.input("x", np.float32, 3, 300), weight))
    [y] = import_onnxruntime().InferenceSession(tmp_path / "layer.onnx").run(None, {"x": x})
    assert np.linalg.norm(y - x @ weight.T) < 0.02 * np.linalg.norm(y)


@pytest.mark.parametrize("seed", range(4))
def test_the_lattice_sums_every_alignment_and_loses_no_probability(tiny, seed):
    network, encoded, lattice = lattice_of(tiny, noise(seed, 0.3 * seed))
    tokens = np.random.default_rng(seed).integers(len(TOKENS), size=seed + 1).tolist()
    predicted, state = [], network.first_state
    for token in [network.blank, *tokens]:
        [vector], [state] = network.predict([token], [state])
        predicted.append(vector)

    @cache
    def rest(frame, written):
        if frame >= len(encoded):
            return float(written == len(tokens))
        [chances], [jumps] = network.join((encoded[frame] + predicted[written])[None])
        total = sum(float(chances[-1] * jumps[jump]) * rest(frame + max(jump, 1), written) for jump in range(5))
        for token in tokens[written : written + 1]:
            total += sum(float(chances[token] * jumps[jump]) * rest(frame + jump, written + 1) for jump in range(5))
        return total

    [fork] = lattice.forks([lattice.start], 0)
    for token in tokens:
        assert fork.ending() + fork.following(slice(-1)).sum() == pytest.approx(fork.prefix.arrivals.sum(), rel=1e-4)
        [fork] = lattice.forks([fork.then(token)], 0)
    assert fork.ending() == pytest.approx(rest(0, 0), rel=1e-3)


@pytest.mark.parametrize("seed", range(2))
def test_a_score_sums_every_way_to_write_the_words(tiny, seed):
    sound, floor = noise(seed, 0), 1e-5
    lattice, totals = lattice_of(tiny, sound)[2], Counter()
    prefixes = [lattice.start]
    while prefixes:
        forks = list(lattice.forks(prefixes, 0))
        for fork in forks:
            totals[plain("".join(TOKENS[token] for token in fork.prefix.tokens).replace("▁", " "))] += fork.ending()
        longer = (fork.then(token) for fork in forks if fork.frames for token in range(1, len(TOKENS) - 1))
        prefixes = [prefix for prefix in longer if prefix.arrivals.sum() > floor]
    texts = [text for text, _ in totals.most_common(12)] + [" -1", " a 1", " ab"]
    heard = Parakeet(tiny).hear(sound)
    expected = [math.log(totals[text]) for text in texts]
    assert heard.score(texts) == pytest.approx(expected, abs=0.15)
    assert heard.score([texts[:2]]) == pytest.approx([np.logaddexp(*heard.score(texts[:2]))])
    assert heard.score(["É, b!", ("e b", "E-B")]) == pytest.approx(heard.score(["e b"]) * 2)
    assert heard.score(["ж", "z"]) == [pytest.approx(heard.score([""])[0]), -math.inf]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Maëlys, quatre-vingt-dix !", " maelys quatre vingt dix"),
        ("C’est l'œuf…", " c est l oeuf"),
        ("- Léa : -5.", " lea -5"),
        ("?", ""),
    ],
)
def test_spellings_that_are_the_same_words(text, words):
    assert plain(text) == words


@pytest.mark.parametrize("sound", [noise(0, 0), np.zeros(RATE, "f4"), noise(1, 0.5) * 1e4], ids=len)
def test_any_sound_gets_probabilities_and_no_other_alphabet(tiny, sound):
    found = Parakeet(tiny).hear(sound).transcripts(["ab"])
    assert found
    assert all(-math.inf < one.score <= 0 and not set(one.text) & set("ж<") for one in found)
    assert [one.score for one in found] == sorted((one.score for one in found), reverse=True)
    assert len({plain(one.text) for one in found}) == len(found)


def test_the_work_grows_no_faster_than_the_sentence_however_doubtful_its_spelling(tiny, monkeypatch):
    heard, predict, steps = Parakeet(tiny).hear(noise(0, 3)), Network.predict, []
    heard.score([])

    def counted(network, tokens, states):
        steps.extend(tokens)
        assert len(steps) < 1000
        return predict(network, tokens, states)

    monkeypatch.setattr(Network, "predict", counted)
    assert heard.score(["ab a " * 6], depth=100)[0] > -math.inf


def test_the_lead_in_is_not_among_what_is_written(tiny):
    plain_frames, frames = (Parakeet(tiny, 1, noise(1, lead)).hear(noise(0, 2))._lattice.frames for lead in (0, 0.75))
    assert plain_frames <= frames <= plain_frames + 3


def test_a_sound_may_be_longer_than_the_table_of_distances(tiny):
    encoded = lattice_of(tiny, noise(0, 32))[1]
    assert len(encoded) > REACH
    assert np.isfinite(encoded).all()


def test_an_abort_ends_that_sound_and_not_the_next(tiny, capfd):
    model = Parakeet(tiny)
    heard = model.hear(noise(0, 0.2))
    model.abort()
    with pytest.raises(Aborted):
        heard.transcripts()
    assert model.hear(noise(0, 0.2)).transcripts()
    assert not capfd.readouterr().err


def test_a_model_that_cannot_be_loaded_is_named(tmp_path):
    (tmp_path / "tokens.json").write_text('["a"]')
    (tmp_path / "encoder.onnx").write_text("half")
    with pytest.raises(AudioError, match=f"{tmp_path} cannot be loaded"):
        Parakeet(tmp_path)


@pytest.mark.model
@pytest.mark.parametrize(("gain", "silence"), [(1, 0), (0.002, 0), (1, 1)], ids=["plain", "faint", "digital silence"])
def test_it_hears_a_call(real, gain, silence):
    heard = real.hear(np.pad(clip("grammars/fr/demo/penalty-1") * gain, silence * RATE))
    best = heard.transcripts()[0]
    assert plain(best.text) == " penalite pour lea"
    right, other_name, cut_short = heard.score(["pénalité pour Léa", "pénalité pour Hugo", "pénalité"])
    assert right == pytest.approx(best.score, abs=0.05)
    assert -0.5 < right <= 1e-4
    assert max(other_name, cut_short) < -8


@pytest.mark.model
@pytest.mark.parametrize("sound", [np.zeros(RATE, "f4"), noise(0, 1)], ids=["silence", "hiss"])
def test_no_answer_is_likely_where_nobody_speaks(real, sound):
    """Its best transcript is then often a filler, such as "Yeah"."""
    nothing, *answers = real.hear(sound).score(["", "oui", "non", "deux", "pénalité"])
    assert max(answers) < min(nothing, -7)


@pytest.mark.model
def test_after_the_lead_in_a_call_keeps_its_first_word_and_a_hum_is_no_fault(real, french, monkeypatch):
    monkeypatch.setattr(real, "_lead_in", np.concatenate(list(read_recording(french.folder / LEAD_IN))))
    words = [plain(one.text) for one in real.hear(clip("grammars/fr/demo/self-check/call-3")).transcripts() if one.text]
    assert words[0] == " penalite sophie"
    for sound in (np.sin(np.arange(RATE // 2) * 2 * np.pi * 150 / RATE).astype("f4"), np.zeros(512, "f4")):
        assert real.hear(sound).transcripts(["Sophie"])[0].text == ""


@pytest.mark.model
def test_favour_finds_a_spelling_and_bends_no_probability(real):
    heard = real.hear(clip("testkit/clips/room/ines-2"))
    free, favoured = heard.transcripts(), heard.transcripts(["Iness"])
    assert not any(plain(one.text).endswith(" iness") for one in free)
    assert any(plain(one.text).endswith(" iness") for one in favoured)
    assert favoured[0] == (free[0].text, pytest.approx(free[0].score, abs=0.01))
    assert heard.score([one.text for one in favoured], 30) == pytest.approx([one.score for one in favoured], abs=0.1)


@pytest.mark.model
def test_another_thread_aborts_the_encoder(real):
    done = threading.Event()

    def keep_aborting():
        while not done.wait(0.02):
            real.abort()

    threading.Thread(target=keep_aborting).start()
    try:
        with pytest.raises(Aborted):
            real.hear(noise(0, 20))
    finally:
        done.set()
