"""What is typed in a button's field: a name, a list of names, or a whole number."""

import re
from dataclasses import replace

from grammars.templates.tree import Value
from host.games.display import Button, text
from host.party.names import MAX_NAME_LENGTH
from host.session.opening import can_be_said, split_players, tidy_name
from host.web.words import GameWords


class FieldError(Exception):
    """Its message is for the page."""


def filled(button: Button, typed: str, words: GameWords) -> Button:
    """The button, with what was typed in its reading and as its choice."""
    if button.field is None:
        return button
    values: list[Value]
    if button.field == "name":
        values = [*_names(typed, words, several=button.player is None)]
    else:
        values = [_number(typed, button.limits, words)]
    slots = (*button.reading.slots, *((button.field, value) for value in values))
    choice = values[0] if len(values) == 1 else words.language.phrasebook.format_field(values, "")
    return replace(button, choice=choice, reading=replace(button.reading, slots=slots))


def _names(typed: str, words: GameWords, several: bool) -> list[str]:
    separators = rf"\s(?:{re.escape(words.shown['and'])}|&)\s"
    names = split_players(re.sub(separators, ",", typed, flags=re.IGNORECASE)) if several else [tidy_name(typed)]
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise FieldError(words.show(text("name_too_long", most=MAX_NAME_LENGTH)))
    if not names or not all(can_be_said(words.language, name) for name in names):
        raise FieldError(words.show(text("not_a_name")))
    return names


def _number(typed: str, limits: range, words: GameWords) -> int:
    digits = "".join(typed.split()).replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", digits) or int(digits) not in limits:
        raise FieldError(words.show(text("not_a_number", least=limits[0], most=limits[-1])))
    return int(digits)
