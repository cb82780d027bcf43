"""Spells for the voice the words that it would mispronounce."""

import re
from collections.abc import Mapping


class Respeller:
    def __init__(self, patterns: Mapping[str, str]) -> None:
        self._respellings = [(re.compile(rf"\b(?:{old})\b", re.I), new) for old, new in patterns.items()]

    def __call__(self, text: str) -> str:
        for pattern, respelling in self._respellings:
            text = pattern.sub(respelling, text)
        return text
