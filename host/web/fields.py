"""What is typed in a button's field (a name, a list of names, or a whole number), and the answers to a form."""

import re
from dataclasses import replace
from typing import Any

import msgspec

from grammars.templates.tree import Slots, Value
from host.games.display import Button, Choice, Field, Text, text
from host.party.names import MAX_NAME_LENGTH
from host.session.opening import can_be_said, split_players, tidy_name
from host.web.words import GameWords


class FieldError(Exception):
    """Its message is for the page."""


def filled(button: Button, typed: str, words: GameWords) -> Button:
    """The button, with what was typed in its reading and as its choice. A form's choice is its whole sentence."""
    if button.form:
        answers = _answers(typed, button.form, words)
        slots = tuple(slot for own, _ in answers for slot in own)
        said = "".join(said if said.startswith(",") else f" {said}" for _, said in answers).lstrip(", ")
        return replace(_with_slots(button, slots), choice=words.show(text(f"form_{button.name}", answers=said)))
    if button.field is None:
        return button
    values: list[Value]
    if button.field == "name":
        values = [*_names(typed, words, several=button.player is None)]
    else:
        values = [_number(typed, button.limits, words)]
    choice = values[0] if len(values) == 1 else words.language.phrasebook.format_field(values, "")
    return replace(_with_slots(button, tuple((button.field, value) for value in values)), choice=choice)


def with_sample(button: Button) -> Button:
    """A row's guard may read a slot that is still to be filled."""
    slots: Slots = ()
    if button.field:
        slots += ((button.field, "…" if button.field == "name" else button.limits[-1]),)
    for field in (field for field in button.form if not field.optional):
        slots += ((field.name, field.limits[-1]),) if field.limits else field.choices[0].slots
    return _with_slots(button, slots) if slots else button


def form_of(button: Button, words: GameWords) -> list[dict[str, Any]] | None:
    """As the page draws it."""
    return [_shown(field, words) for field in button.form] or None


def _shown(field: Field, words: GameWords) -> dict[str, Any]:
    return {
        "name": field.name,
        "label": words.show(text(f"field_{field.name}")),
        "choices": [{"key": choice.key, "label": _label(choice, words)} for choice in field.choices],
        "number": bool(field.limits),
        "signed": field.limits.start < 0,
        "optional": field.optional,
    }


def _label(choice: Choice, words: GameWords) -> str:
    return words.show(choice.label) if isinstance(choice.label, Text) else str(choice.label)


def _with_slots(button: Button, slots: Slots) -> Button:
    return replace(button, reading=replace(button.reading, slots=(*button.reading.slots, *slots)))


def _answers(typed: str, form: tuple[Field, ...], words: GameWords) -> list[tuple[Slots, str]]:
    """The slots of each field that was answered, and how it would be said."""
    try:
        given = msgspec.json.decode(typed, type=dict[str, str])
    except msgspec.DecodeError:
        raise FieldError("a form's answers must be a JSON object of strings") from None
    answers = ((field, given.get(field.name, "").strip()) for field in form)
    return [_answer(field, answer, words) for field, answer in answers if answer or not field.optional]


def _answer(field: Field, answer: str, words: GameWords) -> tuple[Slots, str]:
    says = f"says_{field.name}"
    if choice := next((choice for choice in field.choices if choice.key == answer), None):
        if isinstance(choice.label, Text):
            return choice.slots, words.show(replace(choice.label, key=f"says_{choice.key}"))
        return choice.slots, words.show(text(says, value=choice.label, count=choice.label))
    if not answer or not field.limits:
        raise FieldError(words.show(text("field_missing", field=words.show(text(f"field_{field.name}")))))
    number = _number(answer, field.limits, words)
    return ((field.name, number),), words.show(text(says, value=number, count=number))


def _names(typed: str, words: GameWords, several: bool) -> list[str]:
    separators = rf"\s(?:{re.escape(words.shown['and'])}|&)\s"
    names = split_players(re.sub(separators, ",", typed, flags=re.IGNORECASE)) if several else [tidy_name(typed)]
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise FieldError(words.show(text("name_too_long", most=MAX_NAME_LENGTH)))
    if not names or not all(can_be_said(words.language, name) for name in names):
        raise FieldError(words.show(text("not_a_name")))
    return names


def _number(typed: str, limits: range, words: GameWords) -> int:
    """A space, an apostrophe or the mark that is not the decimal one may part the thousands, and nothing else."""
    written = " ".join(typed.split())
    between = "[ '’.]" if words.language.decimal_mark == "," else "[ '’,]"
    whole = re.fullmatch(rf"([-−+]?) ?([0-9]{{1,9}}|[1-9][0-9]{{0,2}}(?:{between}[0-9]{{3}}){{1,2}})", written)
    if whole:
        number = int(re.sub(between, "", whole[2])) * (1 if whole[1] in "+" else -1)
        if number in limits:
            return number
    elif re.search(r"[.,][0-9]", written):
        raise FieldError(words.shown["not_whole"])
    elif len(re.findall(r"[0-9]+", written)) > 1:
        raise FieldError(words.shown["two_numbers"])
    raise FieldError(words.show(text("not_a_number", least=limits[0], most=limits[-1])))
