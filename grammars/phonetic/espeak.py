"""How words sound, by espeak-ng."""

import ctypes
import ctypes.util
import re
import threading
import unicodedata
from functools import cache, lru_cache

from grammars.language import Language
from grammars.phonetic.phonemes import NASAL, Phonemes

_UTF8, _IPA = 1, 2
_PHONEME = re.compile(rf"[^\W\d_ˈˌːˑʰʲʷ]{NASAL}?")
_LANGUAGE_SWITCH = re.compile(r"\([a-z-]+\)")
_lock = threading.Lock()  # espeak-ng has one global state.
_voice = [""]


class PhonemeError(Exception):
    """espeak-ng is missing, or does not know the language."""


@lru_cache(maxsize=4096)
def pronounce(word: str, language: Language) -> Phonemes:
    """As the voice says it, so that a name is heard the way that it is said."""
    if word.endswith("'"):  # Alone, « d' » would be spelt out.
        return pronounce(word + "a", language)[:-1]
    if len(word) == 1:  # Alone, « y » would be « i grec ».
        return pronounce(f"{word} papa", language)[: -len(pronounce("papa", language))]
    ipa = transcribe(language.for_voice.words(word).lower(), language.code)
    return tuple(_PHONEME.findall(unicodedata.normalize("NFD", _LANGUAGE_SWITCH.sub("", ipa))))


def before_a_vowel(word: str, language: Language) -> Phonemes:
    """The word with its liaison, as in « on‿en‿est‿où », or nothing if it has none."""
    linked = pronounce(f"{word} a", language)[: -len(pronounce("a", language))] if word[-1].isalpha() else ()
    return linked if len(linked) == len(pronounce(word, language)) + 1 else ()


def transcribe(text: str, code: str) -> str:
    """espeak-ng's own IPA for the text as it is written, with a mark such as "(en)" where it changes language."""
    encoded = ctypes.c_char_p(text.encode(errors="ignore"))
    ipa = ""
    with _lock:
        espeak = _espeak()
        if _voice[0] != code:
            if espeak.espeak_SetVoiceByName(code.encode()):
                raise PhonemeError(f"espeak-ng has no voice for the language {code!r}.")
            _voice[0] = code
        cursor = ctypes.cast(encoded, ctypes.c_void_p)
        while cursor.value:
            ipa += (espeak.espeak_TextToPhonemes(ctypes.byref(cursor), _UTF8, _IPA) or b"").decode(errors="ignore")
    return ipa


@cache
def _espeak() -> ctypes.CDLL:
    try:
        espeak = ctypes.CDLL("libespeak-ng.so.1")
    except OSError:
        found = ctypes.util.find_library("espeak-ng")
        if found is None:
            raise PhonemeError("Hearing needs espeak-ng. Install it: sudo apt-get install libespeak-ng1") from None
        espeak = ctypes.CDLL(found)
    espeak.espeak_ng_InitializePath(None)
    if espeak.espeak_ng_Initialize(None):  # Unlike espeak_Initialize, this opens no sound device.
        raise PhonemeError("espeak-ng's data is missing. Install it: sudo apt-get install espeak-ng-data")
    espeak.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return espeak
