"""Names as the French say them, checked through espeak-ng's phonemes."""

import re
import subprocess
import sys
from importlib.util import find_spec

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.language import Language
from grammars.phonetic.espeak import pronounce, transcribe
from grammars.phonetic.name_clash import names_clash
from grammars.templates.files import Words, read_file

FRENCH = Language("fr")
WORDS = read_file(FRENCH.folder / "words.yaml", Words)
NAMES = WORDS.first_names.split()
UNLISTED = "Marthe Berthe Édith Judith Kelly Rudy Wendy Walid Khaled Karl Noam Samantha Gladys Tess Leandro Nell"


def voiced(text, language=FRENCH):
    return re.sub("[ˈˌː -]", "", transcribe(language.for_voice(text), "fr"))


@pytest.mark.parametrize("written", [str, str.lower, str.upper])
def test_no_name_is_said_in_english(written):
    assert len(NAMES) > 400
    assert [name for name in map(written, [*NAMES, *UNLISTED.split()]) if "(" in voiced(f"Bravo {name} !")] == []


def test_the_ear_expects_every_name_as_the_voice_says_it():
    assert [name for name in NAMES if "".join(pronounce(name.lower(), FRENCH)) != voiced(name)] == []


def test_no_name_takes_a_liaison():
    def is_linked(name, rest):
        return voiced(f"{name} {rest}") != voiced(name) + voiced(rest)

    assert [name for name in [*NAMES, "Margaux"] if is_linked(name, "en a une") or is_linked(name, "a gagné")] == []
    assert is_linked("Vous", "avez gagné")
    assert is_linked("Deux", "erreurs")


def test_the_sound_of_names():
    known = """
        Nathan=natɑ̃ Mathis=matis Agathe=aɡat Jérémy=ʒeʁemi Noah=noa Maëlys=maɛlis Mohamed=moamɛd Élisabeth=elizabɛt
        Arthur=aʁtyʁ Mathieu=matjø Mathias=matjas William=wiljam Enzo=ɛnzo Maya=maja Yanis=janis Dylan=dilan
        Erwan=ɛʁwan Tristan=tʁistɑ̃ Ines=inɛs Lea=lea Chloe=klɔe d'Agathe=daɡat Anne-Agathe=anaɡat
    """
    expected = dict(case.split("=") for case in known.split())
    assert {name: voiced(name) for name in expected} == expected


def test_french_words_keep_their_sound():
    own = " ".join(FRENCH.phrasebook.all_wordings())
    words = set(re.findall(r"[^\W\d_]+", re.sub(r"\{.*?\}", "", f"{WORDS.frequent} {own}").lower()))
    sounds = {word: transcribe(word, "fr") for word in words - {name.lower() for name in NAMES}}
    french = {word: sound for word, sound in sounds.items() if "(" not in sound}
    assert len(french) > 500
    assert [word for word, sound in french.items() if transcribe(FRENCH.for_voice.words(word), "fr") != sound] == []


def test_a_user_respells_a_name_for_the_voice_and_the_ear():
    language = Language("fr", respell={"Siobhán": "Chivonne", "nathan": "Natane", "Jean-Noël": "Jano", "B": r"\1"})
    assert voiced("Siobhan et Nathan", language) == "ʃivɔnenatan"
    assert pronounce("siobhán", language) == pronounce("chivonne", FRENCH)
    assert language.for_voice("Jean-Noël, Jean et B.") == r"Jano, Jean et \1."
    assert names_clash(language, "Siobhán", "Chivonne")
    assert voiced("Nathan") == "natɑ̃"


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text())
def test_any_text_keeps_its_digits_and_punctuation(text):
    assert re.findall(r"[0-9.,!?]", FRENCH.for_voice(text)) == re.findall(r"[0-9.,!?]", text)


@pytest.mark.model
@pytest.mark.skipif(not find_spec("piper"), reason="Piper is not installed")
def test_pipers_own_espeak_stays_french_too():
    script = (
        "import sys; from piper import espeakbridge as espeak, phonemize_espeak; phonemize_espeak.EspeakPhonemizer();"
        "espeak.set_voice('fr'); print(espeak.get_phonemes(sys.argv[1]))"
    )
    line = FRENCH.for_voice(", ".join([*NAMES, *UNLISTED.split(), "Lucas en a une."]))
    phonemes = subprocess.check_output(
        ["env", "ORT_DISABLE_TELEMETRY=1", sys.executable, "-c", script, line], text=True
    )
    assert "(en)" not in phonemes
    assert "lykˈa ɑ̃n" in phonemes
